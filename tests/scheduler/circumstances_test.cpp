#include "tests/scheduler/every_policy.h"
#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr Date secondDay{1970, 1, 2};

using Causes = QMap<WaitCause, Seconds>;

Causes causesOfLastJob(Trial trial)
{
    trial.circumstances.explainsWaits = true;
    const Schedule schedule = trial.schedule();
    Causes causes;
    for (const WaitPart &part : schedule.waitParts) {
        if (part.job + 1 == schedule.fates.size())
            causes[part.cause] = part.time;
    }
    return causes;
}

Times failuresOf(const Trial &trial, std::uint32_t node)
{
    Times times;
    for (const Outage &outage : trial.schedule().outages) {
        if (outage.firstNode == node)
            times.append(outage.start);
    }
    return times;
}

} // namespace

/// Service dates, node failures and the causes of waits, under every policy.
class CircumstancesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addPolicyRows(); }

    void nodesArriveOnThePlansCalendar()
    {
        Trial trial(policy(), {{}}, {{}});
        trial.scenario.groups[0].inServiceFrom = Date{2030, 1, 3};
        trial.circumstances.calendarShift = startOf({2030, 1, 1});
        QCOMPARE(trial.starts(), (Times{2 * day}));
        QCOMPARE(causesOfLastJob(trial), (Causes{{WaitCause::Maintenance, 2 * day}}));
        trial.circumstances.calendarShift = startOf({2029, 1, 1});
        QCOMPARE(trial.fates(), (QList{Fate::TooManyCores}));
    }

    void aRetirementIsSeenComing()
    {
        Trial trial(policy(), {{.name = "a"}, {.name = "b"}},
                    {{.limit = 2 * day}, {.limit = 2 * day, .cores = 2}, {}, {.submit = 3 * day, .cores = 2}});
        trial.scenario.groups[0].retiresOn = secondDay;
        QCOMPARE(trial.hosts(), (QStringList{"b1", "", "a1", ""}));
        QCOMPARE(trial.starts().at(2), 0);
        QCOMPARE(trial.fates(), (QList{Fate::Finished, Fate::NodesRetired, Fate::Finished, Fate::NodesRetired}));
    }

    void nodesFailAtTheirRateAndAreRepairedInTheirTime()
    {
        Trial trial(policy(), {{.count = 1000}}, {{}, {.submit = 1000 * day}});
        trial.scenario.nodeTypes[0].failuresPer1000Days = 4;
        const std::vector<Outage> outages = trial.schedule().outages;
        // Three standard deviations of each count.
        QVERIFY(std::abs(std::ssize(outages) - 4000) < 190);
        const auto quick =
            std::ranges::count_if(outages, [](const Outage &each) { return each.end - each.start < day; });
        QVERIFY(std::abs(quick - std::ssize(outages) / 2) < 95);
    }

    void aNodeFailsAlikeInEveryOption()
    {
        const std::vector<JobSpec> jobs{{}, {.submit = 100 * day}};
        Trial small(policy(), {{.name = "n"}}, jobs);
        Trial large(policy(), {{.name = "a", .count = 3}, {.name = "n"}}, jobs);
        small.scenario.nodeTypes[0].failuresPer1000Days = 100;
        for (NodeType &type : large.scenario.nodeTypes)
            type.failuresPer1000Days = 100;
        QVERIFY(!failuresOf(small, 0).isEmpty());
        QCOMPARE(failuresOf(large, 3), failuresOf(small, 0));
        large.circumstances.seed = 2;
        QVERIFY(failuresOf(large, 3) != failuresOf(small, 0));
    }

    void aKilledJobIsRequeuedOnlySoOften()
    {
        Trial trial(policy(), {{}}, {{.run = 100 * day}});
        trial.scenario.nodeTypes[0].failuresPer1000Days = 1000;
        trial.scenario.nodeTypes[0].repairTime = hour;
        trial.scenario.scheduling.requeuesAfterFailure = 2;
        const Schedule schedule = trial.schedule();
        QCOMPARE(schedule.fates.front(), Fate::LostToFailures);
        QCOMPARE(schedule.attempts.size(), 3U);
        QCOMPARE(schedule.attempts[0].end, schedule.outages[0].start);
        QVERIFY(schedule.attempts[1].start >= schedule.outages[0].end);
    }

    void tooManyFailuresAreRefused()
    {
        Trial trial(policy(), {{.count = 1000}}, {{}, {.submit = 10 * year}});
        trial.scenario.nodeTypes[0].failuresPer1000Days = 1000;
        QVERIFY(contains(simulate(trial.scenario, trial.workload()).error().message(), "failure rates"));
    }

    void theFirstShortageThatAppliesIsTheCause()
    {
        const auto behind = [](const JobSpec &running, const JobSpec &waiting) {
            return causesOfLastJob({policy(), {{.cores = 4, .gpus = {{}}}}, {running, waiting}});
        };
        QCOMPARE(behind({.cores = 4, .gpus = 1}, {.gpus = 1}), (Causes{{WaitCause::Gpus, 60}}));
        QCOMPARE(behind({.cores = 4}, {.gpus = 1}), (Causes{{WaitCause::Cores, 60}}));
        QCOMPARE(behind({.memoryMib = 900}, {.memoryMib = 200}), (Causes{{WaitCause::Memory, 60}}));
        QCOMPARE(behind({.cores = 4, .memoryMib = 900}, {.memoryMib = 200}), (Causes{{WaitCause::Cores, 60}}));
    }

    void aJobThatWouldFitWaitsForItsTurn()
    {
        const Trial trial(policy(), {{.count = 2}}, {{}, {.run = 120, .cores = 2}, {.run = 600}});
        QCOMPARE(causesOfLastJob(trial), (Causes{{WaitCause::Cores, 120}, {WaitCause::Priority, 60}}));
    }

    void maintenanceCountsFromWhenTheJobCouldNoLongerEndInTime()
    {
        Trial trial(policy(), {{}}, {{.run = 540}, {.run = 300}});
        trial.scenario.reservations = {{.id = "works", .start = 600, .duration = 600}};
        QCOMPARE(causesOfLastJob(trial), (Causes{{WaitCause::Maintenance, 899}, {WaitCause::Cores, 301}}));
    }
};

COREHOUR_TEST(CircumstancesTest)
#include "circumstances_test.moc"
