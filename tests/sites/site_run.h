#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/scheduler/schedule.h"
#include "models/workload/workload.h"

#include <QList>

namespace corehour::test {

/// One job, as a user of a site would submit it.
struct Ask {
    std::string partition;
    std::string account = "lab";
    std::string qos;
    std::string user = "someone";
    int cores = 1;
    int nodes = 1;
    /// This and the GPUs are for each node.
    Mebibytes memoryMib = 0;
    int gpus = 0;
    std::string gpuModel;
    Seconds time = hour;
    /// The time, if not given.
    std::optional<Seconds> limit;
    /// After 2027-01-01.
    Seconds submit = 0;
};

const Scenario &baselineOf(std::string_view site);
/// As an Ask's time of submission.
Seconds onDay(Date date);

/// Some jobs run on a template's baseline. They are numbered from 0, and must be in the order of their submission.
class SiteRun
{
public:
    SiteRun(std::string_view site, const std::vector<Ask> &asks);

    Fate fate(JobIndex job = 0) const { return m_schedule.fates.at(job); }
    QList<Fate> fates() const { return {m_schedule.fates.begin(), m_schedule.fates.end()}; }
    std::int64_t attempts(JobIndex job) const;

    // These are of the job's first attempt.

    /// After 2027-01-01.
    Seconds start(JobIndex job) const;
    /// What it holds on its first node.
    NodeRange share(JobIndex job = 0) const;
    /// The id of that node's group.
    std::string group(JobIndex job = 0) const;
    double units(JobIndex job = 0) const;
    /// The id of the allocation that paid; empty if none did.
    std::string payer(JobIndex job = 0) const;

    const Scenario &scenario() const { return m_scenario; }
    const Workload &workload() const { return m_workload; }
    const Schedule &schedule() const { return m_schedule; }

private:
    std::size_t firstAttempt(JobIndex job) const;
    const Charge *chargeOf(JobIndex job) const;

    Scenario m_scenario;
    Workload m_workload;
    Schedule m_schedule;
};

/// Whether the job runs with this time limit, and not with a minute more.
bool isLongestAllowed(std::string_view site, Ask ask);

} // namespace corehour::test
