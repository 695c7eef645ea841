#pragma once

#include "models/core/bytes.h"
#include "models/core/hasher.h"

#include <array>
#include <vector>

namespace corehour::engine {

/// Numbers distinct keys from zero, in the order first seen. Unlike std::unordered_map it is flat, which matters for a
/// table that is read for every job.
template <typename Key>
class KeyNumbers
{
public:
    std::uint32_t numberOf(const Key &key)
    {
        std::uint32_t &bucket = bucketOf(key);
        if (bucket != none)
            return bucket;
        const auto number = static_cast<std::uint32_t>(m_keys.size());
        bucket = number;
        m_keys.push_back(key);
        if (4 * m_keys.size() > m_buckets.size()) {
            m_buckets.assign(4 * m_buckets.size(), none);
            for (std::uint32_t each = 0; each <= number; ++each)
                bucketOf(m_keys[each]) = each;
        }
        return number;
    }

private:
    static_assert(PlainData<Key>);
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// The key's, or else the empty one where it belongs.
    std::uint32_t &bucketOf(const Key &key)
    {
        Hash hash = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof key / sizeof hash>>(key))
            hash = (std::rotl(hash, 23) ^ word) * goldenRatioBits;
        for (hash = mixBits(hash);; ++hash) {
            std::uint32_t &bucket = m_buckets[hash & (m_buckets.size() - 1)];
            if (bucket == none || m_keys[bucket] == key)
                return bucket;
        }
    }

    std::vector<Key> m_keys;
    /// A power of two of them.
    std::vector<std::uint32_t> m_buckets = std::vector<std::uint32_t>(64, none);
};

} // namespace corehour::engine
