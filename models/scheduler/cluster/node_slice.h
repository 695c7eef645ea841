#pragma once

#include "models/scheduler/cluster/node_set.h"

#include <array>

namespace corehour::engine {

/// Part of a NodeSet that is a bitmap, of a size that the compiler knows. It is several times quicker to combine.
/// Its nodes count from the first of some word of the set.
template <std::size_t WordCount>
class NodeSlice
{
public:
    static constexpr std::size_t mostNodes = WordCount * NodeSet::Bits::wordBits - 1;

    NodeSlice() = default;

    NodeSlice(const NodeSet &set, NodeIndex origin)
    {
        const auto &words = set.m_bits.words();
        for (std::size_t own = 0, word = origin / NodeSet::Bits::wordBits; own < WordCount; ++own, ++word)
            m_bits.words()[own] = word < words.size() ? words[word] : 0;
    }

    /// Takes the nodes out of the set that the slice spans but lacks.
    void confine(NodeSet &set, NodeIndex origin) const
    {
        auto &words = set.m_bits.words();
        for (std::size_t own = 0, word = origin / NodeSet::Bits::wordBits; own < WordCount && word < words.size();
             ++own)
            words[word++] &= m_bits.words()[own];
    }

    void clear() { m_bits.clear(); }
    void insert(NodeIndex first, std::uint32_t count) { m_bits.set(first, first + count, true); }
    bool intersects(const NodeSlice &other) const { return m_bits.intersects(other.m_bits); }
    void assignBoth(const NodeSlice &a, const NodeSlice &b) { m_bits.assign(a.m_bits, b.m_bits, std::bit_and()); }
    void assignEither(const NodeSlice &a, const NodeSlice &b) { m_bits.assign(a.m_bits, b.m_bits, std::bit_or()); }
    void assignDifference(const NodeSlice &a, const NodeSlice &b) { m_bits.assign(a.m_bits, b.m_bits, butNot); }

private:
    NodeBits<std::array<std::uint64_t, WordCount>> m_bits;
};

} // namespace corehour::engine
