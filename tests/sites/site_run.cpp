#include "tests/sites/site_run.h"

#include "models/project/site_templates.h"
#include "models/scenario/hardware/node_layout.h"
#include "models/scheduler/simulate.h"
#include "models/workload/workload_builder.h"

#include <map>

namespace corehour::test {
namespace {

const Seconds newYear = startOf({2027, 1, 1});

Workload workloadOf(const std::vector<Ask> &asks)
{
    WorkloadBuilder builder;
    for (const Ask &ask : asks) {
        const Request request{.memoryMib = ask.memoryMib,
                              .cores = ask.cores,
                              .minNodes = ask.nodes,
                              .maxNodes = ask.nodes,
                              .gpus = ask.gpus,
                              .gpuModel = builder.intern(ask.gpuModel),
                              .memoryBasis = ask.memoryMib > 0 ? MemoryBasis::PerNode : MemoryBasis::Default};
        builder.add({.number = std::ssize(builder),
                     .request = builder.intern(request),
                     .submit = newYear + ask.submit,
                     .runTime = ask.time,
                     .timeLimit = ask.limit.value_or(ask.time),
                     .user = builder.intern(ask.user),
                     .account = builder.intern(ask.account),
                     .partitions = builder.intern(ask.partition),
                     .qos = builder.intern(ask.qos)});
    }
    return std::move(builder).finish();
}

} // namespace

const Scenario &baselineOf(std::string_view site)
{
    static std::map<std::string, Scenario, std::less<>> read;
    const auto known = read.find(site);
    return (known != read.end() ? known : read.emplace(site, templatePlan(site).value().baseline).first)->second;
}

Seconds onDay(Date date)
{
    return startOf(date) - newYear;
}

SiteRun::SiteRun(std::string_view site, const std::vector<Ask> &asks)
    : m_scenario(baselineOf(site))
    , m_workload(workloadOf(asks))
    , m_schedule(simulate(m_scenario, m_workload).value())
{
}

std::int64_t SiteRun::attempts(JobIndex job) const
{
    return std::ranges::count(m_schedule.attempts, job, &Attempt::job);
}

Seconds SiteRun::start(JobIndex job) const
{
    return m_schedule.attempts.at(firstAttempt(job)).start - newYear;
}

NodeRange SiteRun::share(JobIndex job) const
{
    return m_schedule.rangesOf(m_schedule.attempts.at(firstAttempt(job))).front();
}

std::string SiteRun::group(JobIndex job) const
{
    return m_scenario.groups[layOutNodes(m_scenario)->groups[share(job).firstNode]].id;
}

double SiteRun::units(JobIndex job) const
{
    const Charge *charge = chargeOf(job);
    return charge ? charge->units : 0;
}

std::string SiteRun::payer(JobIndex job) const
{
    const Charge *charge = chargeOf(job);
    return charge ? m_scenario.allocations[m_schedule.holdings[charge->holding].allocation].id : std::string();
}

std::size_t SiteRun::firstAttempt(JobIndex job) const
{
    const auto attempt = std::ranges::find(m_schedule.attempts, job, &Attempt::job);
    if (attempt == m_schedule.attempts.end())
        qFatal("Job %u never ran: %s", job, explain(fate(job)).c_str());
    return attempt - m_schedule.attempts.begin();
}

const Charge *SiteRun::chargeOf(JobIndex job) const
{
    const auto charge = std::ranges::find(m_schedule.charges, firstAttempt(job), &Charge::attempt);
    return charge == m_schedule.charges.end() ? nullptr : &*charge;
}

bool isLongestAllowed(std::string_view site, Ask ask)
{
    Ask longer = ask;
    longer.time += minute;
    return SiteRun(site, {std::move(ask), longer}).fates() == QList{Fate::Finished, Fate::OverTimeLimit};
}

} // namespace corehour::test
