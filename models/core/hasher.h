#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace corehour {

using Hash = std::uint64_t;

/// The SplitMix64 finaliser (Steele, Lea and Flood, 2014): each input bit affects every output bit.
constexpr std::uint64_t mixBits(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t goldenRatioBits = 0x9e3779b97f4a7c15U;

/// A hash that stays the same between runs and releases, unlike std::hash. Not for secrets.
class Hasher
{
public:
    Hasher &add(std::uint64_t number)
    {
        m_state = mixBits(m_state ^ number) + goldenRatioBits;
        return *this;
    }

    Hasher &add(std::string_view bytes)
    {
        add(bytes.size());
        for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
            std::uint64_t word = 0;
            std::memcpy(&word, bytes.data() + at, std::min(sizeof word, bytes.size() - at));
            add(word);
        }
        return *this;
    }

    Hash result() const { return m_state; }

private:
    std::uint64_t m_state = goldenRatioBits;
};

} // namespace corehour
