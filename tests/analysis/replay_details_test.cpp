#include "models/analysis/replay/occupancy.h"
#include "models/project/results.h"
#include "models/scenario/policy/allocation_checks.h"
#include "widgets/document/job_table_model.h"

#include "models/sections/replay/queue_tables.h"
#include "models/sections/replay/replay_sections.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/section_text.h"

#include <QAbstractItemModelTester>

using namespace corehour;
using namespace corehour::test;

namespace {

ReplayDetails detailsFor(const Plan &plan, Workload workload, const Period &period)
{
    const Results results = runProject({plan, SharedWorkload(std::move(workload))}).value();
    Replay replay = *withExtras(results, {{Extra::Details}}).value().details.at(0)->replay;
    replay.period = period;
    return detailsOf(std::make_shared<const Replay>(replay));
}

std::vector<Table> tablesIn(const ReplayDetails &details, SectionId id)
{
    const Results results{.details = {{0, std::make_shared<const ReplayDetails>(details)}}};
    return sectionsOf({id}, {results}).front().all<Table>();
}

ReplayDetails threeJobs()
{
    return detailsFor(smallPlan(),
                      workloadOf({{.runTime = 2 * hour, .cores = 40, .account = "biology"},
                                  {.submit = hour / 2, .cores = 15, .account = "geology"},
                                  {.submit = hour, .cores = 41, .account = "geology"}}),
                      {0, 4 * hour});
}

} // namespace

class ReplayDetailsTest : public QObject
{
    Q_OBJECT

private slots:
    void splitsWaitsByAccountAndNodeType()
    {
        const ReplayDetails details = threeJobs();
        QCOMPARE(textsOf(tablesIn(details, SectionId::WaitsInDetail).at(1).rows.at(0).cells),
                 (Names{"geology", "1", "1.5 h", "100%"}));
        QCOMPARE(tablesIn(details, SectionId::WaitsInDetail).at(1).headings.back(), "Cores");
        QCOMPARE(textsOf(tablesIn(details, SectionId::UseInDetail).at(0).rows.at(0).cells),
                 (Names{"CPU", "2", "95.0", "0", "0", "0"}));
        QVERIFY(contains(storyOf(details, 1), "It waited 1.5 h for free cores."));
        QVERIFY(contains(storyOf(details, 1), "It ran for 1.0 h on cpu-[1-2]."));
        QVERIFY(contains(storyOf(details, 2), explain(Fate::TooManyCores)));
    }

    void ownersGetWhatTheyBoughtOrLendIt()
    {
        // Biology owns all 40 cores, and waits an hour and a half for geology to leave them.
        Plan plan = smallPlan();
        plan.baseline.groups[0].owner = "biology";
        plan.baseline.partitions[0].promisedStart = hour;
        const ReplayDetails details = detailsFor(plan,
                                                 workloadOf({{.runTime = 2 * hour, .cores = 30, .account = "geology"},
                                                             {.cores = 5, .account = "biology"},
                                                             {.submit = hour / 2, .cores = 15, .account = "biology"}}),
                                                 {0, 5 * hour});
        QCOMPARE(textsOf(tablesIn(details, SectionId::Charges).at(0).rows.at(0).cells),
                 (Names{"biology", "200", "20.0", "10%", "50%", "60.0", "0"}));
        QCOMPARE(details.figures.promises.at(0).kept, 2);
    }

    void chargesAreScaledToAYearAndPriced()
    {
        Plan plan = smallPlan();
        plan.baseline.allocations = {{.id = "grant", .units = 10'000, .pricePerUnit = 0.5}};
        const ReplayDetails details = detailsFor(
            plan, workloadOf({{.cores = 10, .account = "biology"}, {.runTime = 2 * day, .account = "geology"}}),
            {0, day});
        QCOMPARE(details.holders.at(0).name, "geology");
        QCOMPARE(details.holders.at(0).use.chargedPerYear, 24 * 365.0);
        const AllocationUse &use = details.figures.allocations.at(0);
        QCOMPARE(incomePerYear(plan.baseline.allocations[0], use), 34 * 365 * 0.5);
        plan.baseline.allocations[0].isPaidUnused = true;
        QCOMPARE(incomePerYear(plan.baseline.allocations[0], use), 2 * 12 * 10'000 * 0.5);
        QVERIFY(contains(storyOf(details, 0), "It was charged 10.0 units of grant."));
    }

    void monthlyUseCountsOnlyNodesInService()
    {
        // The replay stands for 2027, and its first day is a Thursday, as is 7 January. Half the nodes go 31 days on.
        Plan plan = smallPlan();
        plan.baseline.groups.push_back(
            {.id = "old", .type = "cpu", .count = 4, .partitions = {"batch"}, .retiresOn = Date{2027, 2, 7}});
        const ReplayDetails details =
            detailsFor(plan, workloadOf({{.runTime = 50 * day, .cores = 20}, {.submit = 50 * day}}), {0, 45 * day});
        const std::vector<MonthlyUse> &months = details.figures.months;
        QCOMPARE(months.size(), 2U);
        QCOMPARE(monthName(months[1]), "Feb 1970");
        QCOMPARE(*months[0].types[0].cores, 0.25);
        QCOMPARE(*months[1].types[0].cores, 0.5);
    }

    void anOwnedAllocationWithNoOwnerIsPointedOut()
    {
        Plan plan = smallPlan();
        plan.baseline.allocations = {{.id = "condo", .basis = AllocationBasis::OwnedCores}};
        const auto problemCount = [&plan] {
            ProblemLog log;
            checkAllocations(plan.baseline, log);
            return log.problems.size();
        };
        QCOMPARE(problemCount(), 1U);
        plan.baseline.groups[0].owner = "biology";
        QCOMPARE(problemCount(), 0U);
    }

    void memoryStrandsTheCoresThatItCannotCover()
    {
        // For half of the time, two cores hold 34 of a node's 40 GiB. At 17 GiB a core, the rest covers none of the 8.
        Plan plan = smallPlan();
        plan.baseline.scheduling.memory.defaultPerCoreMib = 17 * gibibyte;
        const ReplayDetails details = detailsFor(plan, workloadOf({{.cores = 2}}), {0, 2 * hour});
        QCOMPARE(details.strandedByNodeType.at(0).byMemory, 4.0);
    }

    void gpusStrandCoresOnlyWhereNoCpuJobRuns()
    {
        Plan plan = smallPlan();
        plan.baseline.nodeTypes[0].gpus = {{.id = "a100", .count = 2}};
        const SampleJob gpuJob{.cores = 3, .gpus = 2};
        QCOMPARE(detailsFor(plan, workloadOf({gpuJob}), {0, hour}).strandedByNodeType.at(0).byGpus, 7.0);
        QCOMPARE(
            detailsFor(plan, workloadOf({gpuJob, {.submit = 2 * hour}}), {0, hour}).strandedByNodeType.at(0).byGpus,
            0.0);
    }

    void occupancyIsTheMeanOverEachCell()
    {
        // From the second hour on: all is busy for an hour, then one node and a half are.
        const auto cells =
            occupancyOf(*threeJobs().replay, {.time = {hour, 5 * hour}, .nodeCount = 4, .columns = 2, .rows = 2});
        QCOMPARE(cells.value(), (std::vector<double>{0.875, 0, 0.5, 0}));
    }

    void theJobTableSortsAndFilters()
    {
        JobTableModel model(std::make_shared<const ReplayDetails>(threeJobs()));
        const QAbstractItemModelTester tester(&model);
        const auto ids = [&model] {
            QString text;
            for (int row = 0; row < model.rowCount(); ++row)
                text += model.index(row, JobTableModel::Id).data().toString();
            return text;
        };
        model.sort(JobTableModel::Wait, Qt::DescendingOrder);
        QCOMPARE(ids(), "321");
        QCOMPARE(model.index(1, JobTableModel::Cause).data().toString(), "Cores");
        model.setFilter("GEO");
        QCOMPARE(ids(), "32");
        model.setFilter("more cores");
        QCOMPARE(ids(), "3");
        model.setFilter("1");
        QCOMPARE(ids(), "1");
        model.setFilter("");
        QCOMPARE(ids(), "321");
    }
};

COREHOUR_TEST(ReplayDetailsTest)
#include "replay_details_test.moc"
