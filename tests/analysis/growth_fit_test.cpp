#include "models/analysis/growth_fit.h"

#include "models/scenario/plan/provenance.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

#include <cmath>

using namespace corehour;
using namespace corehour::test;

namespace {

/// A job of ten cores every four hours, whose run time changes by this factor a year.
Workload steadyJobs(Seconds length, Seconds firstRunTime, double factor)
{
    std::vector<SampleJob> jobs;
    for (Seconds time = 0; time < length; time += 4 * hour) {
        const double runTime = static_cast<double>(firstRunTime) * std::pow(factor, toDays(time) / toDays(year));
        jobs.push_back({time, std::llround(runTime), 10});
    }
    return workloadOf(jobs);
}

} // namespace

class GrowthFitTest : public QObject
{
    Q_OBJECT

private slots:
    void aSteadyRiseSetsTheThreeCases()
    {
        Plan plan = smallPlan();
        takeGrowthFrom(steadyJobs(2 * year, hour, 1.25), plan);
        const Demand &demand = plan.baseline.demand;
        QCOMPARE((QList{demand.lowGrowthPercent, demand.middleGrowthPercent, demand.highGrowthPercent}),
                 (QList{24.0, 25.0, 26.0}));
        QVERIFY(sourceOf(plan, baselineId, "demand.middleGrowth")->basis == Basis::Measured);
    }

    void lessThanAYearShowsNothing() { QVERIFY(!fitGrowth(steadyJobs(45 * week, hour, 1.25))); }

    void whatTheUserEnteredStays()
    {
        Plan plan = smallPlan();
        plan.baseline.demand.middleGrowthPercent = 7;
        const Plan before = plan;
        takeGrowthFrom(steadyJobs(2 * year, hour, 1.25), plan);
        QVERIFY(plan == before);
    }

    void aFullMachineHidesDemand()
    {
        // Fifteen hours' work every four keeps 37.5 of the 40 cores busy.
        Plan plan = smallPlan();
        takeGrowthFrom(steadyJobs(2 * year, 15 * hour, 1), plan);
        QCOMPARE(plan.baseline.demand.middleGrowthPercent, Demand().middleGrowthPercent);
        QVERIFY(contains(sourceOf(plan, baselineId, "demand.middleGrowth")->note, "The machine was full"));
    }
};

COREHOUR_TEST(GrowthFitTest)
#include "growth_fit_test.moc"
