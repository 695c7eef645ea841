#include "models/scenario/plan/plan_edit.h"
#include "tests/scheduler/every_policy.h"
#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// Slurm then starts a job as soon as the other policies do.
Trial prompt(const std::vector<NodeSpec> &nodes, const std::vector<JobSpec> &jobs)
{
    Trial trial(policy(), nodes, jobs);
    trial.scenario.scheduling.mainPass = {.interval = 1, .submitDelay = 0};
    return trial;
}

} // namespace

/// Caps, delays and stops, under every policy.
class InferredRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addPolicyRows(); }

    void aCapDelaysItsHolderAndRefusesNobody()
    {
        const JobSpec ann{.cores = 2, .user = "ann"};
        Trial trial = prompt({{.cores = 16}}, {ann, ann, {.cores = 2, .user = "bob"}, {.cores = 4, .user = "ann"}});
        trial.scenario.inferred.caps = {{.amount = 3}};
        QCOMPARE(trial.starts(), (Times{0, 60, 0, 0}));
        trial.scenario.inferred.caps[0].except = {"ann"};
        QCOMPARE(trial.starts(), (Times{0, 0, 0, 0}));
    }

    void aCapDoesNotStrandAJobOnLargerNodes()
    {
        Trial trial =
            prompt({{.name = "a", .cores = 2}, {.name = "b", .cores = 8}}, {{.limit = 2 * day, .user = "ann"}});
        trial.partition("main").wholeNodes = true;
        trial.scenario.groups[0].retiresOn = Date{1970, 1, 2};
        trial.scenario.inferred.caps = {{.amount = 4}};
        QCOMPARE(trial.hosts(), QStringList{"b1"});
    }

    void eachSwitchLiftsOnlyItsOwnGuesses()
    {
        Trial trial = prompt({{.count = 5}}, {{}, {}, {}, {}, {}});
        trial.delays = {{1, 0, 10, 0}, {2, 0, 20, 1}, {3, {}, 30, 0}, {4, {}, 40, 1}};
        QCOMPARE(trial.starts(), (Times{0, 60, 60, 30, 40}));
        trial.scenario.inferred.usesChains = false;
        QCOMPARE(trial.starts(), (Times{0, 0, 20, 30, 40}));
        trial.scenario.inferred.usesHolds = false;
        QCOMPARE(trial.starts(), (Times{0, 0, 20, 0, 40}));
    }

    void onlyAPlannedStopIsSeenComing()
    {
        Trial trial = prompt({{.count = 2}}, {{.run = 180}, {.submit = 110}});
        trial.scenario.inferred.stops = {{.start = 100, .duration = 200}};
        QCOMPARE(trial.starts(), (Times{0, 300}));
        QCOMPARE(trial.schedule().attempts[0].end, 180);
        trial.scenario.inferred.stops[0].isPlanned = true;
        QCOMPARE(trial.starts(), (Times{300, 300}));
    }

    void aPartialStopTakesTheFirstNodesToFallIdle()
    {
        Trial trial = prompt({{.count = 2}}, {{.run = 120}, {}, {.submit = 20}});
        trial.scenario.inferred.stops = {{.start = 10, .duration = 500, .percentOfNodes = 50}};
        QCOMPARE(trial.starts(), (Times{0, 0, 120}));
        QCOMPARE(trial.hosts().last(), "n1");
    }

    void aSplitGroupStopsAsItDidWhole()
    {
        for (const bool isPlanned : {false, true}) {
            for (const auto &[percent, running] : {std::pair(25.0, 3), std::pair(100.0, 0)}) {
                Trial trial(policy(), {{.count = 4}}, std::vector<JobSpec>(4, {.submit = 10, .run = 1000}));
                trial.scenario.inferred.stops = {
                    {.duration = 500, .group = "n", .percentOfNodes = percent, .isPlanned = isPlanned}};
                Plan plan{.baseline = trial.scenario};
                QVERIFY(splitGroup(plan, baselineId, "n", 2));
                trial.scenario = plan.baseline;
                QCOMPARE(trial.starts().count(10), running);
            }
        }
    }

    void ofOverlappingStopsTheLargestCounts()
    {
        Trial trial = prompt({{.count = 4}}, {{.run = 600, .tasks = 4}});
        trial.scenario.inferred.stops = {{.duration = 100, .percentOfNodes = 50},
                                         {.duration = 200, .percentOfNodes = 25}};
        QCOMPARE(trial.starts(), (Times{0, 0, 100, 200}));
    }

    void aSharedNodeTakesNoJobsWhileItEmpties()
    {
        Trial trial = prompt({{.cores = 4}}, {{.run = 120}, {}, {.submit = 20}});
        trial.scenario.inferred.stops = {{.start = 10, .duration = 290}};
        QCOMPARE(trial.starts(), (Times{0, 0, 300}));
        trial.scenario.inferred.stops[0].duration = 80;
        QCOMPARE(trial.starts(), (Times{0, 0, 90}));
    }

    void aRepairDoesNotEndAStop()
    {
        Trial trial = prompt({{}}, {{.run = 1}});
        trial.scenario.nodeTypes[0].failuresPer1000Days = 20'000;
        trial.scenario.nodeTypes[0].repairTime = 1;
        trial.scenario.inferred.stops = {{.duration = day}};
        QVERIFY(trial.schedule().outages.size() > 1);
        QCOMPARE(trial.starts(), (Times{day}));
    }

    void stopsRepeatOnlyForOtherJobsThanTheHistory()
    {
        Trial trial = prompt({{}}, {{.submit = 100}, {.submit = 1050}, {.submit = 5060}});
        trial.scenario.inferred = {.stops = {{.start = 100, .duration = 100}}, .stopsRepeatAfter = 1000};
        QCOMPARE(trial.starts(), (Times{200, 1050, 5060}));
        trial.circumstances.downtimeShift = 3070;
        QCOMPARE(trial.starts(), (Times{130, 1130, 5130}));
    }

    void theFactorScalesEachStop()
    {
        Trial trial = prompt({{}}, {{.submit = 100}});
        trial.scenario.inferred = {.stops = {{.start = 100, .duration = 100}}, .downtimeFactor = 2.5};
        QCOMPARE(trial.starts(), (Times{350}));
        trial.scenario.inferred.downtimeFactor = 0;
        QCOMPARE(trial.starts(), (Times{100}));
    }
};

COREHOUR_TEST(InferredRulesTest)
#include "inferred_rules_test.moc"
