#include "models/analysis/missing_partitions.h"
#include "models/analysis/workload_profile.h"
#include "models/project/results.h"
#include "models/scenario/plan/plan_edit.h"

#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/section_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

Results resultsOn(const Plan &plan, const std::vector<SampleJob> &jobs)
{
    return runProject({plan, SharedWorkload(workloadOf(jobs))}).value();
}

/// Each day at midnight, so many jobs of 20 cores and six hours. A last, tiny job ends the period after whole days.
std::vector<SampleJob> dailyJobs(const std::vector<int> &jobsByDay, int gpus = 0)
{
    std::vector<SampleJob> jobs;
    Seconds midnight = 0;
    for (const int count : jobsByDay) {
        jobs.insert(jobs.end(), count, {.submit = midnight, .runTime = 6 * hour, .cores = 20, .gpus = gpus});
        midnight += day;
    }
    jobs.push_back({.submit = midnight - 1, .runTime = 0});
    return jobs;
}

} // namespace

class ComparisonTest : public QObject
{
    Q_OBJECT

private slots:
    // Four jobs a day on 40 cores: two start at once and two after six hours, and half of the machine's time is used.
    void measuresAReplayWorkedByHand()
    {
        const Outcome today = resultsOn(smallPlan(), dailyJobs(std::vector(10, 4))).comparison.baseline();
        QCOMPARE(today.utilisation, 0.5);
        QCOMPARE(today.metrics.use.coreHoursPerDay, 480.0);
        QCOMPARE(today.metrics.use.jobsPerDay, 4.1);
        QCOMPARE(today.metrics.use.dailyCoreHours.values(), std::vector(10, 480.0));
        QCOMPARE(today.metrics.queue.values(), std::vector(10, 0.5));
        QCOMPARE(today.metrics.waits->mean, 20 * 6.0 * hour / 41);
        QCOMPARE(today.metrics.waits->median, 0.0);
        QCOMPARE(today.metrics.waits->percentile95, 6.0 * hour);
        QCOMPARE(today.metrics.waits->workWeighted, 3.0 * hour);
        QCOMPARE(today.types.at(0).memory, 0.125);
    }

    void costsAnOptionWorkedByHand()
    {
        Plan plan = smallPlan();
        plan.baseline.demand.middleGrowthPercent = 0;
        addOption(plan, "Twice", 100);
        const Results results = resultsOn(plan, dailyJobs(std::vector(10, 4)));

        // 8 nodes idle at 100 W, and two nodes' worth of cores at 200 W more: 1.2 kW x 8,760 h x 1.5 x $0.20 =
        // $3,153.60.
        const Cost &cost = results.comparison.options[1].cost;
        QCOMPARE(*cost.kwhPerYear, 15'768.0);
        QCOMPARE(cost.byYear[0]->amount(), 7153.6);
        QCOMPARE(cost.byYear[4]->amount(), 3153.6);
        QCOMPARE(*cost.perCoreHour, 19'768.0 / (480 * 365 * 5));
        QCOMPARE(cellsAfter(tableIn(results, SectionId::Summary), "5-year cost, rounded"),
                 (Names{"$10,500", "$19,800"}));
    }

    void busyGpusAddTheirPower()
    {
        Plan plan = smallPlan();
        plan.baseline.nodeTypes[0].gpus = {{.id = "a100", .count = 4, .watts = 250}};
        // One GPU on each of a job's two nodes: two GPUs in use on average, beside the nodes' 800 W.
        const Outcome today = resultsOn(plan, dailyJobs(std::vector(10, 4), 1)).comparison.baseline();
        QCOMPARE(*today.types.at(0).gpus, 0.125);
        QCOMPARE(*today.cost.kwhPerYear, 1.3 * 8760 * 1.5);
    }

    void unknownPowerIsNeverZero()
    {
        Plan plan = smallPlan();
        plan.baseline.nodeTypes[0].idleWatts.reset();
        const Results results = resultsOn(plan, dailyJobs({4, 4}));
        QCOMPARE(cellsAfter(tableIn(results, SectionId::Summary), "5-year cost, rounded"), Names{"unknown"});
        QVERIFY(contains(findingsOf(results)[0], "cost is unknown"));
    }

    void anOptionGainsNothingByDroppingJobs()
    {
        Plan plan = smallPlan();
        addOption(plan, "Half", -50);
        const Results results =
            resultsOn(plan, {{.submit = 0, .cores = 20}, {.submit = 1, .cores = 40}, {.submit = 2 * day}});
        QCOMPARE(results.comparison.scoredJobs, 2);
        QCOMPARE(results.comparison.options[1].metrics.waitChange->mean, 0.0);
        QCOMPARE(cellsAfter(tableIn(results, SectionId::Summary), "Jobs that cannot run"), (Names{"0", "1"}));
        QCOMPARE(cellsAfter(tableIn(results, SectionId::Unfinished), explain(Fate::TooManyCores)),
                 (Names{"0", "1 (40 core-h)"}));
        QVERIFY(findingsOf(results)[1].starts_with("It cannot run 1 of the jobs"));
    }

    void jobsThatGaveUpAreNeitherThroughputNorWaits()
    {
        Workload workload = workloadOf({{.submit = 0}, {.submit = hour, .runTime = 0}, {.submit = 2 * day - 1}});
        workload.jobs.state[1] = RecordedState::GaveUp;
        workload.jobs.recordedWait[1] = hour;
        const Comparison measured = runProject({smallPlan(), SharedWorkload(workload)}).value().comparison;
        QCOMPARE(measured.scoredJobs, 2);
        QCOMPARE(measured.options[0].metrics.use.jobsPerDay, 0.5);
        QCOMPARE(measured.options[0].metrics.fates.at(Fate::GaveUp).jobs, 1);
    }

    void theWarmUpAndTheDrainAreNotScored()
    {
        Plan plan = smallPlan();
        plan.baseline.study.warmUp = 2 * day;
        std::vector<SampleJob> jobs = dailyJobs({8, 8, 2, 2, 2, 2, 2, 2, 2, 2});
        jobs.back() = {.submit = 10 * day - 1, .runTime = 30 * day};
        const Results results = resultsOn(plan, jobs);
        QCOMPARE(results.comparison.scoredJobs, 17);
        QCOMPARE(results.comparison.baseline().metrics.waits->mean, 0.0);
        QVERIFY(std::abs(results.comparison.baseline().utilisation - 0.25) < 1e-6);
    }

    void theTimeBeforeAnExportBeginsIsNotScored()
    {
        // An export from day 20 also holds one job that was submitted on day 0 and was still running.
        std::vector<SampleJob> jobs = dailyJobs(std::vector(10, 2));
        for (SampleJob &job : jobs)
            job.submit += 20 * day;
        jobs.push_back({.runTime = 20 * day});
        Workload workload = workloadOf(jobs);
        std::ranges::fill(workload.jobs.recordedWait, 0);
        QCOMPARE(scoredPeriod(workload, week, {}).begin, 20 * day);
    }

    void theIntervalIsStudentsOverWeeks()
    {
        // The weeks' differences are 1, 2, 3 and 6: mean 3, standard deviation 2.16025, and t(3) = 3.18245.
        const Workload workload =
            workloadOf({{.submit = 0}, {.submit = week}, {.submit = 2 * week}, {.submit = 3 * week}});
        const std::vector<JobIndex> jobs{0, 1, 2, 3};
        const WaitChange change = compareWaits(workload, {11, 12, 13, 16}, {10, 10, 10, 10}, jobs, {0, 4 * week});
        QCOMPARE(change.mean, 3.0);
        QVERIFY(std::abs(*change.margin - 3.18245 * 2.16025 / 2) < 1e-4);
        QVERIFY(!change.isClear());
    }

    void saysHowSureAChangeIs()
    {
        Plan plan = smallPlan();
        addOption(plan, "Twice", 100);
        addOption(plan, "Same", 0);
        const Names steady = findingsOf(resultsOn(plan, dailyJobs(std::vector(35, 4))));
        QVERIFY(contains(steady[1], "falls from 3.0 h to 0 s"));
        QVERIFY(contains(steady[2], "does not change"));

        std::vector oneBusyDay(35, 2);
        oneBusyDay[3] = 4;
        QVERIFY(contains(findingsOf(resultsOn(plan, dailyJobs(oneBusyDay)))[1], "varies too much"));
        std::vector oneBadWeek(49, 2);
        for (std::size_t monday = 0; monday < oneBadWeek.size(); monday += 7)
            oneBadWeek[monday] = monday == 0 ? 40 : 3;
        QVERIFY(contains(findingsOf(resultsOn(plan, dailyJobs(oneBadWeek)))[1], "moves that way throughout"));
        QVERIFY(contains(findingsOf(resultsOn(plan, dailyJobs({4, 4, 4})))[1], "too short"));
    }

    void jobsSubmittedAtOnceAreScoredToTheEnd()
    {
        const Outcome today = resultsOn(smallPlan(), {{.cores = 40}, {.cores = 40}}).comparison.baseline();
        QVERIFY(today.utilisation > 0.999);
        QCOMPARE(today.metrics.waits->mean, 1800.0);
    }

    void aFewScatteredJobsAreScoredWhole()
    {
        Plan plan = smallPlan();
        plan.baseline.study.warmUp = week;
        const Results results = resultsOn(plan, {{.cores = 10}, {.submit = 47 * hour, .cores = 10}});
        QVERIFY(std::abs(results.comparison.baseline().metrics.use.coreHoursPerDay - 10) < 0.001);
    }

    void profilesWhatJobsAskFor()
    {
        const WorkloadProfile profile =
            profileOf(workloadOf({{.submit = 9 * hour, .cores = 1, .account = "bio"},
                                  {.submit = 9 * hour + day, .runTime = 2 * hour, .cores = 16, .account = "geo"}}));
        QCOMPARE(profile.cores.coreHours, (std::vector<double>{1, 0, 32, 0, 0, 0, 0, 0}));
        QCOMPARE(profile.hourOfDay.jobs[9], 2.0);
        QCOMPARE(profile.largestAccounts, (Names{"geo", "bio"}));
    }

    void jobsWithNoPartitionGoToTheLargestUnlessMapped()
    {
        Plan plan = smallPlan();
        plan.baseline.partitions.push_back({.id = "spare", .name = "spare"});
        plan.baseline.groups.push_back({.id = "spare", .type = "cpu", .count = 1, .partitions = {"spare"}});
        Workload workload = workloadOf({{}});
        workload.partitionFallback = PartitionFallback::LargestThatFits;
        const auto usesSpare = [&] {
            return runProject({plan, SharedWorkload(workload)})
                       .value()
                       .comparison.options[0]
                       .metrics.use.groups[1]
                       .cores
                   > 0;
        };
        QCOMPARE(largestPartitionName(plan.baseline), "batch");
        QVERIFY(!usesSpare());

        plan.baseline.partitions.front().isHidden = true;
        QCOMPARE(largestPartitionName(plan.baseline), "spare");
        QVERIFY(usesSpare());

        plan.baseline.partitions.front().isHidden = false;
        redirectPartition(plan, missingPartitions(partitionDemand(workload), plan.baseline).at(0).name, "spare");
        QVERIFY(usesSpare());
    }

    void jobsOfAMissingPartitionRunOnceItIsMapped()
    {
        Plan plan = smallPlan();
        const std::vector<SampleJob> jobs{{.partitions = "old"}, {.partitions = "old"}, {.partitions = "batch"}};
        const std::vector<MissingPartition> missing =
            missingPartitions(partitionDemand(workloadOf(jobs)), plan.baseline);
        QCOMPARE(missing.size(), 1);
        QCOMPARE(missing[0].jobs, 2);
        QCOMPARE(resultsOn(plan, jobs).comparison.baseline().metrics.unrunnable().jobs, 2);
        redirectPartition(plan, "old", "batch");
        QCOMPARE(resultsOn(plan, jobs).comparison.baseline().metrics.unrunnable().jobs, 0);
    }
};

COREHOUR_TEST(ComparisonTest)
#include "comparison_test.moc"
