#pragma once

#include "models/scheduler/accounting/job_kind.h"

#include <optional>

namespace corehour::engine {

/// A test that a kind fails if one of its family fails that asks for no more memory and no more time.
using KindTest = std::function<bool(const JobKind &)>;

/// Kinds of one family in a row of slots. It knows the least memory and time asked for in each stretch of the row, so
/// one test can rule out all of a stretch.
class DemandTree
{
public:
    /// Empties it. The capacity is a power of two.
    void reset(std::size_t capacity) { m_nodes.assign(2 * capacity, {}); }
    std::size_t capacity() const { return m_nodes.size() / 2; }
    /// Null empties the slot.
    void set(std::size_t slot, const JobKind *kind);

    /// The first slot from this one on whose kind passes. Without a test, all do.
    std::optional<std::size_t> find(std::size_t from, const KindTest &test = {}) const;

private:
    struct Least {
        /// The one with least memory. Null for a stretch that is empty.
        const JobKind *kind = nullptr;
        Mebibytes memoryMib = std::numeric_limits<Mebibytes>::max();
        Seconds timeLimit = never;

        bool passes(const KindTest &test) const;
        bool operator==(const Least &) const = default;
    };

    /// As in a binary heap, from 1 on. The second half are the slots.
    std::vector<Least> m_nodes;
};

} // namespace corehour::engine
