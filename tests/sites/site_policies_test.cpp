#include "models/project/site_templates.h"
#include "models/scenario/node_layout.h"
#include "models/scheduler/simulate.h"
#include "models/workload/workload_builder.h"

#include "tests/support/checks.h"

using namespace corehour;

namespace {

struct Ask {
    std::string partition;
    int cores = 1;
    Seconds time = hour;
    int nodes = 1;
    std::string qos;
    std::string user = "someone";
    Seconds submit = 0;
    Mebibytes memoryMib = 0;
};

/// Some jobs run on a template's baseline. They are numbered from 0.
class SiteRun
{
public:
    SiteRun(std::string_view site, const std::vector<Ask> &asks)
        : m_scenario(templatePlan(site).value().baseline)
    {
        WorkloadBuilder builder;
        for (const Ask &ask : asks) {
            const Request request{.memoryMib = ask.memoryMib,
                                  .cores = ask.cores,
                                  .minNodes = ask.nodes,
                                  .maxNodes = ask.nodes,
                                  .memoryBasis = ask.memoryMib > 0 ? MemoryBasis::PerNode : MemoryBasis::Default};
            builder.add({.number = std::ssize(builder),
                         .request = builder.intern(request),
                         .submit = ask.submit,
                         .runTime = ask.time,
                         .timeLimit = ask.time,
                         .user = builder.intern(ask.user),
                         .account = builder.intern("lab"),
                         .partitions = builder.intern(ask.partition),
                         .qos = builder.intern(ask.qos)});
        }
        m_schedule = simulate(m_scenario, std::move(builder).finish()).value();
    }

    Fate fate(JobIndex job = 0) const { return m_schedule.fates.at(job); }
    std::int64_t attempts(JobIndex job) const { return std::ranges::count(m_schedule.attempts, job, &Attempt::job); }
    Seconds start(JobIndex job) const { return firstAttempt(job).start; }
    NodeRange share(JobIndex job = 0) const { return m_schedule.rangesOf(firstAttempt(job)).front(); }
    std::string group(JobIndex job = 0) const
    {
        return m_scenario.groups[layOutNodes(m_scenario)->groups[share(job).firstNode]].id;
    }

private:
    const Attempt &firstAttempt(JobIndex job) const
    {
        return m_schedule.attempts.at(std::ranges::find(m_schedule.attempts, job, &Attempt::job)
                                      - m_schedule.attempts.begin());
    }

    Scenario m_scenario;
    Schedule m_schedule;
};

/// Whether the job runs with this time limit, and not with a minute more.
bool isLongestAllowed(std::string_view site, Ask ask)
{
    const bool runs = SiteRun(site, {ask}).fate() == Fate::Finished;
    ask.time += minute;
    return runs && SiteRun(site, {ask}).fate() == Fate::OverTimeLimit;
}

} // namespace

class SitePoliciesTest : public QObject
{
    Q_OBJECT

private slots:
    void roarGivesEachPartitionItsMemoryPerCore()
    {
        const SiteRun run("roar", {{"basic"}, {"standard"}, {"himem"}});
        QCOMPARE((QList{run.share(0).memoryMib, run.share(1).memoryMib, run.share(2).memoryMib}),
                 (QList{4 * gibibyte, 8 * gibibyte, 20 * gibibyte}));
    }

    void roarsBasicPartitionTakesOneNodeOnly()
    {
        const SiteRun run("roar", {{.partition = "basic", .cores = 2, .nodes = 2},
                                   {.partition = "standard", .cores = 2, .nodes = 2}});
        QCOMPARE(run.fate(0), Fate::OverNodeLimit);
        QCOMPARE(run.fate(1), Fate::Finished);
    }

    void roarsQosLimitTime()
    {
        QVERIFY(isLongestAllowed("roar", {.partition = "sla-prio", .time = 14 * day, .qos = "normal"}));
        QVERIFY(isLongestAllowed("roar", {.partition = "sla-prio", .time = 14 * day, .qos = "express"}));
        QVERIFY(isLongestAllowed("roar", {.partition = "standard", .time = 4 * hour, .qos = "debug"}));
        QVERIFY(isLongestAllowed("roar", {.partition = "interactive", .time = 48 * hour, .qos = "interactive"}));
    }

    void roarRunsOneDebugOrInteractiveJobPerUser()
    {
        for (const Ask &ask :
             {Ask{.partition = "standard", .qos = "debug"}, Ask{.partition = "interactive", .qos = "interactive"}}) {
            Ask another = ask;
            another.user = "another";
            const SiteRun run("roar", {ask, ask, another});
            QVERIFY(run.start(1) >= hour);
            QCOMPARE(run.start(2), 0);
        }
    }

    void roarKeepsInteractiveJobsSmall()
    {
        const SiteRun run("roar",
                          {{.partition = "interactive", .cores = 4, .qos = "interactive", .memoryMib = 64 * gibibyte},
                           {.partition = "interactive", .cores = 5, .qos = "interactive"},
                           {.partition = "interactive", .qos = "interactive", .memoryMib = 65 * gibibyte}});
        QCOMPARE((QList{run.fate(0), run.fate(1), run.fate(2)}),
                 (QList{Fate::Finished, Fate::OverUsageLimit, Fate::OverUsageLimit}));
    }

    void roarsExpressJobsGoFirst()
    {
        const Ask all{.partition = "himem", .cores = 30 * 48, .nodes = 30, .qos = "normal"};
        Ask normal = all;
        normal.submit = 10;
        Ask express = all;
        express.submit = 20;
        express.qos = "express";
        const SiteRun run("roar", {all, normal, express});
        QVERIFY(run.start(2) < run.start(1));
    }

    void tsccLimitsTimeByWhoseNodesAreUsed()
    {
        QVERIFY(isLongestAllowed("tscc", {.partition = "hotel", .time = 72 * hour}));
        QVERIFY(isLongestAllowed("tscc", {.partition = "condo", .time = 8 * hour}));
        QCOMPARE(SiteRun("tscc", {{.partition = "home", .time = 200 * day}}).fate(), Fate::Finished);
        QCOMPARE(SiteRun("tscc", {{.partition = "hotel", .cores = 41, .nodes = 41}}).fate(), Fate::TooManyCores);
    }

    void tsccKillsGleaningJobsForOthers()
    {
        const SiteRun run("tscc", {{.partition = "glean", .cores = 160 * 16, .time = day, .nodes = 160},
                                   {.partition = "home", .submit = hour}});
        QCOMPARE(run.fate(0), Fate::CancelledByPreemption);
        QVERIFY(run.start(1) < hour + minute);
    }

    void pumaSchedules94CoresOfEachNode()
    {
        const SiteRun run("puma", {{.partition = "standard", .cores = 94}, {.partition = "standard", .cores = 95}});
        QCOMPARE((QList{run.fate(0), run.fate(1)}), (QList{Fate::Finished, Fate::TooManyCores}));
    }

    void pumasBuyInNodesServeTheirOwnersAndWindfallOnly()
    {
        const SiteRun run("puma", {{.partition = "windfall", .cores = 246 * 94, .time = day, .nodes = 246},
                                   {.partition = "high_priority", .submit = hour},
                                   {.partition = "standard", .cores = 203, .nodes = 203, .submit = hour}});
        QCOMPARE(run.group(1), "buy-in");
        QVERIFY(run.start(1) < hour + minute);
        QCOMPARE(run.attempts(0), 2);
        QCOMPARE(run.fate(2), Fate::TooManyCores);
    }

    void ubelixDefaultsToEpycForThreeDays()
    {
        QCOMPARE(SiteRun("ubelix", {{}}).group(), "epyc2");
        QVERIFY(isLongestAllowed("ubelix", {.time = 3 * day}));
    }

    void ubelixGivesOutBroadwellNodesWhole() { QCOMPARE(SiteRun("ubelix", {{"bdw"}}).share().cores, 20); }
};

QTEST_GUILESS_MAIN(SitePoliciesTest)
#include "site_policies_test.moc"
