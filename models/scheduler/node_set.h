#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

namespace corehour::engine {

using NodeIndex = std::uint32_t;

/// A bitmap of nodes that works on whole ranges. Sets that are combined must be of one cluster.
class NodeSet
{
public:
    NodeSet() = default;
    explicit NodeSet(std::size_t nodeCount)
        : m_words((nodeCount / wordBits / 2 + 1) * 2)
    {
    }

    bool contains(NodeIndex node) const { return (m_words[node / wordBits] & bitOf(node)) != 0; }
    void insert(NodeIndex node) { m_words[node / wordBits] |= bitOf(node); }
    void erase(NodeIndex node) { m_words[node / wordBits] &= ~bitOf(node); }
    void clear() { std::ranges::fill(m_words, 0); }

    void insert(NodeIndex first, std::uint32_t count)
    {
        forEachWord(first, count, [this](std::size_t word, Word mask) { m_words[word] |= mask; });
    }

    void erase(NodeIndex first, std::uint32_t count)
    {
        forEachWord(first, count, [this](std::size_t word, Word mask) { m_words[word] &= ~mask; });
    }

    bool containsAny(NodeIndex first, std::uint32_t count) const
    {
        return count == 1 ? contains(first) : firstWith(0, first, first + count) < first + count;
    }

    bool hasAtLeast(std::int64_t count) const;
    bool intersects(const NodeSet &other) const;

    void operator|=(const NodeSet &other) { assignEither(*this, other); }
    void operator&=(const NodeSet &other) { assignBoth(*this, other); }
    void operator-=(const NodeSet &other) { assign(*this, other, [](Word a, Word b) { return a & ~b; }); }
    void assignBoth(const NodeSet &a, const NodeSet &b) { assign(a, b, std::bit_and()); }
    void assignEither(const NodeSet &a, const NodeSet &b) { assign(a, b, std::bit_or()); }

    /// The first member from `from` and before `end`, or else `end`.
    NodeIndex firstPresent(NodeIndex from, NodeIndex end) const { return firstWith(0, from, end); }
    NodeIndex firstAbsent(NodeIndex from, NodeIndex end) const { return firstWith(~Word{0}, from, end); }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            for (Word bits = m_words[word]; bits != 0; bits &= bits - 1)
                visit(static_cast<NodeIndex>(word * wordBits + std::countr_zero(bits)));
        }
    }

    bool operator==(const NodeSet &) const = default;

private:
    using Word = std::uint64_t;
    static constexpr NodeIndex wordBits = 64;

    static Word bitOf(NodeIndex node) { return Word{1} << (node % wordBits); }

    /// Two words at a time, which compilers turn into one vector instruction.
    template <typename Combine>
    void assign(const NodeSet &a, const NodeSet &b, Combine combine)
    {
        const std::size_t size = a.m_words.size();
        m_words.resize(size);
        const Word *left = a.m_words.data();
        const Word *right = b.m_words.data();
        Word *result = m_words.data();
        for (std::size_t word = 0; word < size; word += 2) {
            const Word first = combine(left[word], right[word]);
            const Word second = combine(left[word + 1], right[word + 1]);
            result[word] = first;
            result[word + 1] = second;
        }
    }

    template <typename Visit> static void forEachWord(NodeIndex first, std::uint32_t count, Visit visit)
    {
        const NodeIndex end = first + count;
        Word mask = ~(bitOf(first) - 1);
        for (std::size_t word = first / wordBits; word < end / wordBits; ++word) {
            visit(word, mask);
            mask = ~Word{0};
        }
        visit(end / wordBits, mask & (bitOf(end) - 1));
    }

    NodeIndex firstWith(Word flip, NodeIndex from, NodeIndex end) const
    {
        NodeIndex word = from / wordBits;
        Word bits = (m_words[word] ^ flip) & ~(bitOf(from) - 1);
        while (bits == 0) {
            if (++word > end / wordBits)
                return end;
            bits = m_words[word] ^ flip;
        }
        return std::min(end, word * wordBits + static_cast<NodeIndex>(std::countr_zero(bits)));
    }

    /// An even number, with room for a bit beyond the last node.
std::vector<Word> m_words;
};

} // namespace corehour::engine
