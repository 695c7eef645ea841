#include "models/core/random_stream.h"
#include "tests/inference/twin_site.h"
#include "tests/support/checks.h"

#include <cmath>

using namespace corehour;
using namespace corehour::test;

namespace {

TwinSite randomSite(int seed)
{
    RandomStream random(seed, "twin");
    const int coresPerNode = random.chance(0.5) ? 1 : 16;
    const auto nodes = static_cast<int>(coresPerNode == 1 ? 64 + random.below(100) : 8 + random.below(12));
    TwinSite site(nodes, coresPerNode, 55 + 20 * random.uniform(), seed);
    if (random.chance(0.5))
        site.hidden.caps.push_back({.id = "jobs", .resource = CapResource::Jobs, .amount = 3 + random.below(4)});
    if (random.chance(0.5))
        site.hidden.caps.push_back(
            {.id = "cores", .amount = std::int64_t{nodes} * coresPerNode / (2 + random.below(2))});
    for (Seconds weeks = 1 + random.below(8); weeks < 8; weeks += 3)
        site.hidden.stops.push_back({.start = site.begin() + weeks * week + 2 * day,
                                     .duration = (8 + random.below(24)) * hour,
                                     .isPlanned = true});
    if (random.chance(0.4))
        site.hidden.stops.push_back({.start = site.begin() + 2 * week,
                                     .duration = 2 * week,
                                     .percentOfNodes = 100 * std::round(nodes / 5.0) / nodes});
    if (random.chance(0.5))
        site.addChains(10 * minute);
    return site;
}

} // namespace

class TwinsTest : public QObject
{
    Q_OBJECT

private slots:
    void randomSitesArePredicted_data()
    {
        QTest::addColumn<int>("seed");
        const int sites =
            qEnvironmentVariableIsSet("COREHOUR_TRIALS") ? qEnvironmentVariableIntValue("COREHOUR_TRIALS") : 12;
        for (int seed = 1; seed <= sites; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void randomSitesArePredicted()
    {
        QFETCH(const int, seed);
        const TwinSite site = randomSite(seed);
        const Project project = learned(site.exported(seed % 3 != 0)).value();
        const MeanWaits today = meanWaitsOn(site.truth(), site.jobs);
        for (const auto &[factor, slack] : {std::pair(1.0, 1.0), {1.25, 1.0}, {0.92, 1.5}}) {
            const MeanWaits truth = meanWaitsOn(site.truth(factor), site.jobs);
            const MeanWaits predicted =
                meanWaitsOn(withNodesTimes(project.plan.baseline, factor), *project.workload.jobs);
            QVERIFY(isNear(predicted.byJob, truth.byJob, slack * 0.1 * std::max(truth.byJob, today.byJob)));
            QVERIFY(isNear(predicted.byWork, truth.byWork, slack * 0.15 * std::max(truth.byWork, today.byWork)));
        }
    }

    void aSiteWithNothingHiddenGetsNothingInvented()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            const bool isShared = seed % 2 == 0;
            const Project exported =
                TwinSite(isShared ? 12 : 100, isShared ? 16 : 1, 50 + 5 * seed, seed).exported(seed % 4 != 0);
            const Project project = learned(exported).value();
            QVERIFY(contains(project.plan.baseline.inferred.findings, "show no cap"));
            QCOMPARE(scheduleInputsHash(project.plan.baseline), scheduleInputsHash(exported.plan.baseline));
            QCOMPARE(project.workload.hash, exported.workload.hash);
        }
    }
};

COREHOUR_TEST(TwinsTest)
#include "twins_test.moc"
