#include "models/scheduler/deferrals.h"

namespace corehour::engine {

Deferrals::Deferrals(Bank &bank)
    : m_bank(bank)
{
}

void Deferrals::add(JobIndex job, const Bill &bill)
{
    const auto [lanes, isNew] = m_lanes.try_emplace(bill.purses);
    if (isNew) {
        for (const PurseIndex purse : bill.purses)
            grownAt(m_lanesByPurse, purse).push_back(&lanes->second);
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

Seconds Deferrals::nextChance(Seconds now) const
{
    if (isEmpty())
        return never;
    return m_bank.richer().empty() ? m_bank.nextChange() : now;
}

const std::vector<JobIndex> &Deferrals::payWhatCanBe()
{
    m_paid.clear();
    for (const PurseIndex purse : m_bank.richer()) {
        for (Lanes *lanes : grownAt(m_lanesByPurse, purse))
            offer(*lanes);
    }
    m_bank.forgetRicher();
    while (!m_candidates.empty()) {
        const JobIndex job = m_candidates.extract(m_candidates.begin()).value();
        const Lane &lane = *m_laneByJob.at(job);
        if (!m_bank.hold(job, lane.bill))
            continue;
        remove(job);
        m_paid.push_back(job);
        if (!lane.jobs.empty())
            m_candidates.insert(*lane.jobs.begin());
    }
    return m_paid;
}

void Deferrals::offer(Lanes &lanes)
{
    for (auto lane = lanes.begin(); lane != lanes.end() && m_bank.canPay(lane->second.bill);) {
        if (lane->second.jobs.empty())
            lane = lanes.erase(lane);
        else
            m_candidates.insert(*lane++->second.jobs.begin());
    }
}

} // namespace corehour::engine
