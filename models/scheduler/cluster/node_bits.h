#pragma once

#include "models/scheduler/cluster/node_runs.h"

#include <bit>
#include <functional>

namespace corehour::engine {

/// The bits that are set. std::popcount is a slow library call where the build may not assume the instruction.
constexpr int countOf(std::uint64_t bits)
{
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56U);
}

constexpr auto butNot = [](std::uint64_t bits, std::uint64_t unwanted) { return bits & ~unwanted; };

/// A bitmap of nodes, in a vector or an array of words.
template <typename Words>
class NodeBits
{
public:
    using Word = std::uint64_t;
    static constexpr NodeIndex wordBits = 64;

    NodeBits() = default;
    explicit NodeBits(std::size_t nodeCount)
        : m_words((nodeCount / wordBits / 2 + 1) * 2)
    {
    }

    NodeBits(const NodeBits &) = default;
    NodeBits(NodeBits &&) = default;
    NodeBits &operator=(NodeBits &&) = default;

    /// For so few words, a loop is quicker than the call that a vector would make.
    NodeBits &operator=(const NodeBits &other) // NOLINT(bugprone-unhandled-self-assignment): it copies word by word
    {
        assign(other, other, std::bit_or());
        return *this;
    }

    Words &words() { return m_words; }
    const Words &words() const { return m_words; }
    bool contains(NodeIndex node) const { return (m_words[node / wordBits] & bitOf(node)) != 0; }
    void clear() { std::ranges::fill(m_words, 0); }

    void set(NodeIndex node, bool isPresent) { setIn(node / wordBits, bitOf(node), isPresent); }

    void set(NodeIndex first, NodeIndex end, bool isPresent)
    {
        Word mask = ~(bitOf(first) - 1);
        for (std::size_t word = first / wordBits; word < end / wordBits; ++word) {
            setIn(word, mask, isPresent);
            mask = ~Word{0};
        }
        setIn(end / wordBits, mask & (bitOf(end) - 1), isPresent);
    }

    std::int64_t count() const
    {
        std::int64_t count = 0;
        for (const Word word : m_words)
            count += word == 0 ? 0 : countOf(word);
        return count;
    }

    bool intersects(const NodeBits &other) const
    {
        Word common = 0;
        for (std::size_t word = 0; word < m_words.size(); word += 2)
            common |= (m_words[word] & other.m_words[word]) | (m_words[word + 1] & other.m_words[word + 1]);
        return common != 0;
    }

    bool isWithin(const NodeBits &other) const
    {
        Word outside = 0;
        for (std::size_t word = 0; word < m_words.size(); word += 2)
            outside |= (m_words[word] & ~other.m_words[word]) | (m_words[word + 1] & ~other.m_words[word + 1]);
        return outside == 0;
    }

    NodeIndex firstWith(bool isPresent, NodeIndex from, NodeIndex end) const
    {
        const Word flip = isPresent ? 0 : ~Word{0};
        NodeIndex word = from / wordBits;
        Word bits = (m_words[word] ^ flip) & ~(bitOf(from) - 1);
        while (bits == 0) {
            if (++word > end / wordBits)
                return end;
            bits = m_words[word] ^ flip;
        }
        return std::min(end, word * wordBits + static_cast<NodeIndex>(std::countr_zero(bits)));
    }

    template <typename Combine>
    void assign(const NodeBits &a, const NodeBits &b, Combine combine)
    {
        const std::size_t size = a.m_words.size();
        if constexpr (requires { m_words.resize(size); }) {
            if (m_words.size() != size)
                m_words.resize(size);
        }
        const Word *left = a.m_words.data();
        const Word *right = b.m_words.data();
        Word *result = m_words.data();
        for (std::size_t word = 0; word < size; word += 2) {
            const Word low = combine(left[word], right[word]);
            const Word high = combine(left[word + 1], right[word + 1]);
            result[word] = low;
            result[word + 1] = high;
        }
    }

    template <typename Visit>
    bool forEachRun(NodeIndex from, NodeIndex end, Visit wantsMore) const
    {
        for (NodeIndex first = firstWith(true, from, end); first < end; first = firstWith(true, from, end)) {
            from = firstWith(false, first, end);
            if (!wantsMore(first, from))
                return false;
        }
        return true;
    }

    template <typename Visit>
    void forEach(const Visit &visit) const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            for (Word bits = m_words[word]; bits != 0; bits &= bits - 1)
                visit(static_cast<NodeIndex>(word * wordBits + std::countr_zero(bits)));
        }
    }

    bool operator==(const NodeBits &other) const
    {
        Word different = 0;
        for (std::size_t word = 0; word < m_words.size(); word += 2)
            different |= (m_words[word] ^ other.m_words[word]) | (m_words[word + 1] ^ other.m_words[word + 1]);
        return different == 0;
    }

private:
    static Word bitOf(NodeIndex node) { return Word{1} << (node % wordBits); }

    void setIn(std::size_t word, Word mask, bool isPresent)
    {
        m_words[word] = isPresent ? m_words[word] | mask : m_words[word] & ~mask;
    }

    /// An even number, as compilers handle two with one vector instruction, with room for a bit beyond the last node.
    Words m_words{};
};

} // namespace corehour::engine
