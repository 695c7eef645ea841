#pragma once

#include "models/scheduler/accounting/quotas.h"

namespace corehour::engine {

/// Lets jobs through, in the order in which they came, as far as their limits on one headcount allow.
class QuotaLine
{
public:
    explicit QuotaLine(Headcount count)
        : m_count(count)
    {
    }

    /// Returns whether the job is through. If not, it waits for takeNext().
    bool join(JobIndex job, const Quota &quota);
    /// For a job that is through, waits, or never came.
    void leave(JobIndex job);

    bool mayHaveNext() const { return m_hasRoomFreed; }
    /// The first that now fits, which is then through.
    std::optional<JobIndex> takeNext();

private:
    struct Place {
        const Quota *quota = nullptr;
        /// Nothing once it is through.
        std::optional<std::uint64_t> turn;
    };

    void stopWaiting(Place &place);

    Headcount m_count;
    std::unordered_map<JobIndex, Place> m_places;
    /// By turn. None is empty.
    std::map<const Quota *, std::map<std::uint64_t, JobIndex>> m_waiting;
    std::uint64_t m_turns = 0;
    bool m_hasRoomFreed = false;
};

} // namespace corehour::engine
