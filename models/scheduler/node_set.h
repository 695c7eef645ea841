#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

namespace corehour::engine {

using NodeIndex = std::uint32_t;

/// The bits that are set. std::popcount is a slow library call where the build may not assume the instruction.
constexpr int countOf(std::uint64_t bits)
{
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56U);
}

/// A bitmap of nodes that works on whole ranges. Sets that are combined must be of one cluster.
class NodeSet
{
public:
    /// The part of a bitmap that holds a set's members, to which work can be confined.
    struct Extent {
        std::size_t firstWord = 0;
        std::size_t endWord = 0;
    };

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
        if (count == 1)
            insert(first);
        else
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
    Extent extent() const;
    bool intersects(const NodeSet &other) const { return intersects(other, whole()); }

    bool intersects(const NodeSet &other, Extent extent) const
    {
        Word common = 0;
        for (std::size_t word = extent.firstWord; word < extent.endWord; word += 2)
            common |= (m_words[word] & other.m_words[word]) | (m_words[word + 1] & other.m_words[word + 1]);
        return common != 0;
    }

    void operator|=(const NodeSet &other) { assignEither(*this, other, whole()); }
    void operator&=(const NodeSet &other) { assignBoth(*this, other); }
    void operator-=(const NodeSet &other) { assignDifference(*this, other, whole()); }

    void assignBoth(const NodeSet &a, const NodeSet &b)
    {
        m_words.resize(a.m_words.size());
        assign(a, b, whole(), std::bit_and());
    }

    /// These two leave all beyond the extent as it is.
    void assignEither(const NodeSet &a, const NodeSet &b, Extent extent) { assign(a, b, extent, std::bit_or()); }

    void assignDifference(const NodeSet &a, const NodeSet &b, Extent extent)
    {
        assign(a, b, extent, [](Word left, Word right) { return left & ~right; });
    }

    /// The first member from `from` and before `end`, or else `end`.
    NodeIndex firstPresent(NodeIndex from, NodeIndex end) const { return firstWith(0, from, end); }
    NodeIndex firstAbsent(NodeIndex from, NodeIndex end) const { return firstWith(~Word{0}, from, end); }

    template <typename Visit>
    void forEach(const Visit &visit) const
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

    Extent whole() const { return {0, m_words.size()}; }
    static Word bitOf(NodeIndex node) { return Word{1} << (node % wordBits); }

    /// Two words at a time, which compilers turn into one vector instruction.
    template <typename Combine>
    void assign(const NodeSet &a, const NodeSet &b, Extent extent, Combine combine)
    {
        const Word *left = a.m_words.data();
        const Word *right = b.m_words.data();
        Word *result = m_words.data();
        for (std::size_t word = extent.firstWord; word < extent.endWord; word += 2) {
            const Word first = combine(left[word], right[word]);
            const Word second = combine(left[word + 1], right[word + 1]);
            result[word] = first;
            result[word + 1] = second;
        }
    }

    template <typename Visit>
    static void forEachWord(NodeIndex first, std::uint32_t count, Visit visit)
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
