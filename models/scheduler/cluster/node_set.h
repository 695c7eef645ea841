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
    using Word = std::uint64_t;

    /// Two words, which compilers handle with one vector instruction.
    struct Block {
        Word low = 0;
        Word high = 0;

        bool isEmpty() const { return (low | high) == 0; }
        Block operator~() const { return {~low, ~high}; }
        Block operator&(Block other) const { return {low & other.low, high & other.high}; }
        Block operator|(Block other) const { return {low | other.low, high | other.high}; }
        void operator|=(Block other) { *this = *this | other; }
        bool operator==(Block other) const { return ((low ^ other.low) | (high ^ other.high)) == 0; }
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

    std::int64_t count() const
    {
        std::int64_t count = 0;
        for (const Word word : m_words)
            count += countOf(word);
        return count;
    }

    bool hasAtLeast(std::int64_t count) const
    {
        for (auto word = m_words.begin(); word != m_words.end() && count > 0; ++word)
            count -= *word == 0 ? 0 : countOf(*word);
        return count <= 0;
    }

    bool intersects(const NodeSet &other) const
    {
        Block common;
        for (std::size_t index = 0; index < blockCount(); ++index)
            common |= block(index) & other.block(index);
        return !common.isEmpty();
    }

    void operator|=(const NodeSet &other) { assign(*this, other, std::bit_or()); }
    void operator&=(const NodeSet &other) { assign(*this, other, std::bit_and()); }

    void operator-=(const NodeSet &other)
    {
        assign(*this, other, [](Block left, Block right) { return left & ~right; });
    }

    void assignBoth(const NodeSet &a, const NodeSet &b)
    {
        m_words.resize(a.m_words.size());
        assign(a, b, std::bit_and());
    }

    std::size_t blockCount() const { return m_words.size() / 2; }
    Block block(std::size_t index) const { return {m_words[2 * index], m_words[2 * index + 1]}; }
    void eraseFromBlock(std::size_t index, Block nodes) { store(&m_words[2 * index], block(index) & ~nodes); }

    /// Calls `visit(index, nodes)` for parts of blocks that together are this range.
    template <typename Visit>
    static void forEachBlock(NodeIndex first, std::uint32_t count, Visit visit)
    {
        forEachWord(first, count, [&visit](std::size_t word, Word mask) {
            if (mask != 0)
                visit(word / 2, word % 2 == 0 ? Block{.low = mask} : Block{.high = mask});
        });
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
    static constexpr NodeIndex wordBits = 64;

    static Word bitOf(NodeIndex node) { return Word{1} << (node % wordBits); }

    static void store(Word *words, Block block)
    {
        words[0] = block.low;
        words[1] = block.high;
    }

    template <typename Combine>
    void assign(const NodeSet &a, const NodeSet &b, Combine combine)
    {
        const Word *left = a.m_words.data();
        const Word *right = b.m_words.data();
        Word *result = m_words.data();
        for (std::size_t word = 0, end = m_words.size(); word < end; word += 2)
            store(result + word, combine(Block{left[word], left[word + 1]}, Block{right[word], right[word + 1]}));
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
