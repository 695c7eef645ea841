#include "models/project/results.h"
#include "models/project/site_templates.h"

#include "tests/support/checks.h"
#include "tests/support/section_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// On two weeks of the template's own workload.
Comparison compared(std::string_view site, std::vector<Option> options = {})
{
    Plan plan = templatePlan(site).value();
    plan.baseline.generator.weeks = 2;
    plan.baseline.demand.replicas = 0;
    plan.options = std::move(options);
    return runProject({plan}).value().comparison;
}

Option setting(const std::string &id, const Names &paths, const Value &value)
{
    Option option{id, id};
    for (const std::string &path : paths)
        option.changes.push_back({ChangeKind::Set, path, value});
    return option;
}

template <typename Item>
std::size_t positionOf(const std::vector<Item> &items, std::string_view id)
{
    return findById(items, id) - items.data();
}

} // namespace

/// What the comparison makes of the templates.
class SiteResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const Names standardNodes{"groups.standard-512.fabric", "groups.standard-380.fabric",
                                  "groups.standard-24.fabric"};
        m_roar = compared("roar", {setting("ethernet", standardNodes, std::string("ethernet")),
                                   setting("half-bandwidth", {"storage.scratch.bandwidth"}, 7.0),
                                   setting("late-purge", {"storage.scratch.purge.old.age"}, std::int64_t{90})});
    }

    void roarsJobsTakeTheirOwnTimeToday() { QCOMPARE(m_roar.baseline().metrics.runTimes.all.changedJobs, 0); }

    void ethernetSlowsRoarsMultiNodeJobs()
    {
        const Outcome &option = m_roar.outcomeOf("ethernet");
        const RunTimeEffect &effect =
            option.metrics.runTimes.byClass.at(positionOf(option.design.scenario.jobClasses, "multi-node"));
        QVERIFY(effect.shareOf(effect.byInterconnect) > 0.02);
        QVERIFY(option.metrics.waits->workWeighted > m_roar.baseline().metrics.waits->workWeighted);
        QVERIFY(option.cost.kwhPerYear != m_roar.baseline().cost.kwhPerYear);
        QVERIFY(contains(findingOn("ethernet"), "the interconnect"));
    }

    void halfOfRoarsScratchBandwidthSlowsItsJobs()
    {
        const RunTimeEffect &effect = m_roar.outcomeOf("half-bandwidth").metrics.runTimes.all;
        QVERIFY(effect.shareOf(effect.byStorage) > 0.01);
        QCOMPARE(effect.byInterconnect, 0);
        QVERIFY(contains(findingOn("half-bandwidth"), "Scratch has 7 GB/s instead of 14"));
    }

    void aNinetyDayPurgeFillsRoarsScratchAndMissesLess()
    {
        const Metrics &metrics = m_roar.outcomeOf("late-purge").metrics;
        QVERIFY(metrics.runTimes.all.byStorage < 0);
        QVERIFY(metrics.waits->mean > 2 * m_roar.baseline().metrics.waits->mean);
        const std::string finding = findingOn("late-purge");
        QVERIFY(contains(finding, "has its purge changed"));
        QVERIFY(contains(finding, "fills on"));
        QCOMPARE(findingOn(baselineId).find("Scratch fills"), std::string::npos);
    }

    void roarsAllocationsArePaidWhetherUsedOrNot()
    {
        const Outcome &today = m_roar.baseline();
        const std::size_t index = positionOf(today.design.scenario.allocations, "large-allocation");
        const AllocationUse &use = today.metrics.queueing.allocations.at(index);
        QVERIFY(use.chargedPerYear < 0.8 * use.grantedPerYear.value());
        // A thousand standard cores for twelve months, at $5.06 each.
        QVERIFY(std::abs(incomePerYear(today.design.scenario.allocations[index], use) / 60'720 - 1) < 0.001);
    }

    void tsccsPromiseIsMeasuredAndRestsOnTheOwnersPriority()
    {
        const Comparison comparison =
            compared("tscc", {setting("no-priority", {"partitions.home-climate.priorityTier"}, std::int64_t{1})});
        const std::size_t index = positionOf(comparison.baseline().design.scenario.partitions, "home-climate");
        const PromiseTally &today = comparison.baseline().metrics.queueing.promises.at(index);
        QVERIFY(today.jobs > 100);
        QVERIFY(today.kept > today.jobs * 95 / 100);
        QVERIFY(comparison.options[1].metrics.queueing.promises.at(index).kept < today.kept);
    }

private:
    std::string findingOn(std::string_view optionId) const
    {
        return findingsOf({.comparison = m_roar}).at(m_roar.placeOf(optionId));
    }

    Comparison m_roar;
};

COREHOUR_TEST(SiteResultsTest)
#include "site_results_test.moc"
