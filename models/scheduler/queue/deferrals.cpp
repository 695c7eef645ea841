#include "models/scheduler/queue/deferrals.h"

namespace corehour::engine {

Deferrals::Deferrals(AllocationLedger &allocations)
    : m_allocations(allocations)
{
}

void Deferrals::add(JobIndex job, const Bill &bill)
{
    const auto [lanes, isNew] = m_lanes.try_emplace(bill.balances);
    if (isNew) {
        for (const BalanceIndex balance : bill.balances)
            grownAt(m_lanesByBalance, balance).push_back(&lanes->second);
    }
    Lane &lane = lanes->second[bill.amount];
    lane.bill = bill;
    lane.jobs.insert(job);
    m_laneByJob.emplace(job, &lane);
}

void Deferrals::remove(JobIndex job)
{
    if (const auto entry = m_laneByJob.extract(job))
        entry.mapped()->jobs.erase(job);
}

Seconds Deferrals::nextRetry(Seconds now) const
{
    if (isEmpty())
        return never;
    return m_allocations.credited().empty() ? m_allocations.nextChange() : now;
}

const std::vector<JobIndex> &Deferrals::payAffordable()
{
    m_paid.clear();
    for (const BalanceIndex balance : m_allocations.credited()) {
        for (Lanes *lanes : grownAt(m_lanesByBalance, balance))
            addCandidates(*lanes);
    }
    m_allocations.clearCredited();
    while (!m_candidates.empty()) {
        const JobIndex job = m_candidates.extract(m_candidates.begin()).value();
        const Lane &lane = *m_laneByJob.at(job);
        if (!m_allocations.hold(job, lane.bill))
            continue;
        remove(job);
        m_paid.push_back(job);
        if (!lane.jobs.empty())
            m_candidates.insert(*lane.jobs.begin());
    }
    return m_paid;
}

void Deferrals::addCandidates(Lanes &lanes)
{
    for (auto lane = lanes.begin(); lane != lanes.end() && m_allocations.canPay(lane->second.bill);) {
        if (lane->second.jobs.empty())
            lane = lanes.erase(lane);
        else
            m_candidates.insert(*lane++->second.jobs.begin());
    }
}

} // namespace corehour::engine
