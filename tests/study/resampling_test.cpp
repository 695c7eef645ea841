#include "models/analysis/estimate.h"
#include "models/workload/resampling.h"

#include "models/sections/words/wording.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

#include <set>

using namespace corehour;
using namespace corehour::test;

namespace {

Workload history()
{
    return *simulated(mixedSite(1, 0.1, 0.1, 80)).workload.jobs;
}

std::multiset<std::pair<JobIndex, Seconds>> copiesIn(const ResampledJobs &sample)
{
    std::multiset<std::pair<JobIndex, Seconds>> copies;
    for (JobIndex job = 0; job < sample.workload.size(); ++job)
        copies.emplace(sample.origins[job].value(), sample.workload.jobs.submit[job]);
    return copies;
}

} // namespace

class ResamplingTest : public QObject
{
    Q_OBJECT

private slots:
    void theHistoryStaysAndCopiesComeFromOtherWeeks()
    {
        const Workload jobs = history();
        const Resampler resampler(jobs);
        QCOMPARE(resampler.unit(), ResamplingUnit::UserWeeks);
        const ResampledJobs sample = resampler.draw({.loads = {2}});
        const Workload &copy = sample.workload;
        std::size_t unmoved = 0;
        std::map<std::string, std::set<Seconds>> shiftsByUser;
        for (JobIndex job = 0; job < copy.size(); ++job) {
            const JobIndex origin = sample.origins[job].value();
            const Seconds shift = copy.jobs.submit[job] - jobs.jobs.submit[origin];
            const std::string &user = copy.strings[copy.jobs.user[job]];
            QCOMPARE(shift % week, 0);
            QCOMPARE(copy.jobs.runTime[job], jobs.jobs.runTime[origin]);
            QCOMPARE(copy.requestOf(job).cores, jobs.requestOf(origin).cores);
            QCOMPARE(copy.strings[copy.jobs.account[job]], jobs.strings[jobs.jobs.account[origin]]);
            QCOMPARE(user, jobs.strings[jobs.jobs.user[origin]] + (shift == 0 ? "" : "+1"));
            unmoved += shift == 0 ? 1 : 0;
            if (shift != 0)
                shiftsByUser[user].insert((shift / week + 6) % 6);
        }
        QCOMPARE(unmoved, jobs.size());
        // A user's weeks stay in order, and users move apart.
        std::set<Seconds> shifts;
        for (const auto &[user, own] : shiftsByUser) {
            QCOMPARE(own.size(), 1);
            shifts.insert(*own.begin());
        }
        QVERIFY(shifts.size() >= 4);
    }

    void eachPoolGrowsOrShrinksByItself()
    {
        const Workload jobs = history();
        const auto poolOf = [&jobs](JobIndex job) -> std::size_t { return jobs.requestOf(job).gpus; };
        std::array<double, 2> before{};
        for (JobIndex job = 0; job < jobs.size(); ++job)
            before.at(poolOf(job)) += jobs.coreSecondsOf(job);
        std::array<double, 2> after{};
        constexpr int samples = 20;
        for (std::uint64_t seed = 0; seed < samples; ++seed) {
            const ResampledJobs sample = Resampler(jobs).draw({seed, {1.4, 0.7}, poolOf});
            QVERIFY(
                std::ranges::includes(copiesIn(sample), copiesIn(Resampler(jobs).draw({seed, {1.2, 0.5}, poolOf}))));
            for (const std::optional<JobIndex> &origin : sample.origins)
                after.at(poolOf(*origin)) += jobs.coreSecondsOf(*origin) / samples;
        }
        QVERIFY(isNear(after[0] / before[0], 1.4, 0.03));
        QVERIFY(isNear(after[1] / before[1], 0.7, 0.03));
    }

    void onlyTheSpansThatAreWantedAreDrawn()
    {
        const Workload jobs = clockwork();
        const Workload copy = Resampler(jobs).draw({.loads = {2}, .spans = {{week, 2 * week}}}).workload;
        QCOMPARE(copy.size(), 2 * 2 * week / hour);
        QVERIFY(copy.jobs.submit.front() == week && copy.jobs.submit.back() < 2 * week);
    }

    void theSeedDecides()
    {
        const Workload jobs = history();
        const auto hashOf = [&jobs](std::uint64_t seed) {
            return contentHash(Resampler(jobs).draw({seed, {1.5}}).workload);
        };
        QCOMPARE(hashOf(3), hashOf(3));
        QVERIFY(hashOf(3) != hashOf(4));
    }

    void withoutUsersDaysKeepTheirWeekday()
    {
        std::vector<SampleJob> daily;
        for (Seconds time = 0; time < 5 * week; time += 6 * hour)
            daily.push_back({.submit = time, .cores = 1 + static_cast<int>(time / day % 7)});
        const Workload jobs = workloadOf(daily);
        const Resampler resampler(jobs);
        QCOMPARE(resampler.unit(), ResamplingUnit::Days);
        const Workload copy = resampler.draw({.loads = {2}, .spans = {{0, 2 * week}}}).workload;
        QCOMPARE(copy.size(), 2 * 14 * 4);
        for (JobIndex job = 0; job < copy.size(); ++job)
            QCOMPARE(copy.requestOf(job).cores, 1 + copy.jobs.submit[job] / day % 7);
    }

    void arraysAndDependenciesMoveTogether()
    {
        WorkloadBuilder builder;
        const RequestIndex request = builder.intern(Request{});
        for (std::int32_t task = 0; task < 3; ++task)
            builder.add({.number = 70, .task = task, .request = request, .runTime = 1});
        builder.addThrottle({70, 2});
        builder.addDependency(
            {70, builder.add({.number = 71, .request = request, .submit = 5, .runTime = 2}), DependencyKind::AfterOk});
        const Workload jobs = std::move(builder).finish();
        const Resampler resampler(jobs);
        QCOMPARE(resampler.unit(), ResamplingUnit::Nothing);

        const Workload twice = resampler.draw({.loads = {2}}).workload;
        QCOMPARE(twice.size(), 8);
        QCOMPARE(twice.throttles.size(), 2);
        QCOMPARE(twice.dependencies.size(), 2);
        QVERIFY(twice.dependencies[0].onNumber != twice.dependencies[1].onNumber);
        for (const Dependency &dependency : twice.dependencies) {
            QCOMPARE(twice.jobs.runTime[dependency.job], 2);
            QCOMPARE(std::ranges::count(twice.jobs.number, dependency.onNumber), 3);
            QCOMPARE(std::ranges::count(twice.throttles, dependency.onNumber, &ArrayThrottle::number), 1);
        }
    }

    void anIntervalIsStudents()
    {
        // The standard deviation is √2.5, and tables give t(0.975, 4) = 2.776.
        const Estimate estimate = estimateOf(std::array{1.0, 2.0, 3.0, 4.0, 5.0});
        QCOMPARE(estimate.mean, 3.0);
        QVERIFY(isNear(estimate.margin, 2.776 * std::sqrt(2.5 / 5), 0.001));
        QVERIFY(!estimateOf(std::array{1.0}).margin);
        QCOMPARE(differenceOf(std::array{11.0, 52.0, 3.0}, std::array{10.0, 51.0, 2.0}).margin, 0.0);
    }

    void figuresShowTheDigitsThatTheirIntervalSupports()
    {
        QCOMPARE(asEstimate({1.23456, 0.047}).text, "1.23 ± 0.05");
        QCOMPARE(asEstimate({1.23456, 0.47}).text, "1.2 ± 0.5");
        QCOMPARE(asEstimate({1.23456, 0.147}).text, "1.23 ± 0.15");
        QCOMPARE(asEstimate({12345.6, 3210}).text, "12,000 ± 3,000");
        QCOMPARE(asEstimate({12345.6}).text, "12,000");
        QCOMPARE(asDurationEstimate({12345, 2000}).text, "3.4 ± 0.6 h");
        QCOMPARE(asDurationChange({-600, 170}).text, "−10 ± 3 min");
        QCOMPARE(asDurationChange({-2.7 * hour, 30.0 * hour}).text, "−3 ± 30 h");
        QCOMPARE(asDurationChange({-1, 170}).text, "0 ± 3 min");
        QCOMPARE(asShareChange({0.1234, 0.031}).text, "+12 ± 3%");
        QCOMPARE(asShareChange({0, 0}).text, "0%");
    }
};

COREHOUR_TEST(ResamplingTest)
#include "resampling_test.moc"
