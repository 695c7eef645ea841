#include "models/workload/generator.h"
#include "models/workload/selection.h"

#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

#include <map>
#include <set>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Large enough for means to settle: about 40,000 jobs.
Scenario largeCluster()
{
    Scenario scenario = smallPlan().baseline;
    scenario.groups[0].count = 60;
    return scenario;
}

template <typename Figure>
double meanOf(const Workload &workload, Figure figure)
{
    double sum = 0;
    for (JobIndex job = 0; job < workload.size(); ++job)
        sum += static_cast<double>(figure(workload.job(job), workload.requestOf(job)));
    return sum / static_cast<double>(workload.size());
}

} // namespace

class GeneratorTest : public QObject
{
    Q_OBJECT

private slots:
    void theSeedDecidesTheJobs()
    {
        Scenario scenario = smallPlan().baseline;
        const Hash first = contentHash(generateWorkload(scenario).value());
        QCOMPARE(contentHash(generateWorkload(scenario).value()), first);
        scenario.generator.seed = 2;
        QVERIFY(contentHash(generateWorkload(scenario).value()) != first);
    }

    void isSizedOnTheNodesInServiceAtTheStart()
    {
        Scenario scenario = smallPlan().baseline;
        const Hash alone = contentHash(generateWorkload(scenario).value());
        scenario.groups.push_back(
            {.id = "later", .type = "cpu", .partitions = {"batch"}, .inServiceFrom = Date{2028, 1, 1}});
        scenario.groups.push_back(
            {.id = "gone", .type = "cpu", .partitions = {"batch"}, .retiresOn = Date{2027, 1, 1}});
        QCOMPARE(contentHash(generateWorkload(scenario).value()), alone);
    }

    void dealsUsersOutAmongNamedAccounts()
    {
        const Workload workload =
            generateJobs(smallPlan().baseline, {.id = "owners", .accounts = {"physics", "biology"}}, 500);
        QCOMPARE(workload.size(), 500);
        std::map<StringId, StringId> accountOfUser;
        std::set<std::string> accounts;
        for (JobIndex index = 0; index < workload.size(); ++index) {
            const Job job = workload.job(index);
            QCOMPARE(accountOfUser.emplace(job.user, job.account).first->second, job.account);
            accounts.emplace(workload.strings[job.account]);
        }
        QCOMPARE(accounts, (std::set<std::string>{"biology", "physics"}));
    }

    void skewGivesTheFirstUsersMoreJobs()
    {
        const auto shareOfTheFirstOfTen = [](double skew) {
            const Workload workload =
                generateJobs(smallPlan().baseline, {.id = "some", .users = 10, .userSkew = skew}, 5000);
            return meanOf(workload, [&workload](const Job &job, const Request &) {
                return workload.strings[job.user] == "some-user1";
            });
        };
        QVERIFY(isNear(shareOfTheFirstOfTen(1), 0.1, 0.02));
        QVERIFY(isNear(shareOfTheFirstOfTen(3.3), 0.5, 0.02));
    }

    void classesDivideTheTargetLoad()
    {
        Scenario scenario = largeCluster();
        scenario.generator.loadPercent = 60;
        scenario.generator.classes = {{.id = "cpu", .share = 3, .maxCores = 8},
                                      {.id = "gpu", .maxCores = 8, .gpusPerNode = 2, .gpuModel = "a100"}};
        const Workload workload = generateWorkload(scenario).value();
        const auto load = [&workload](int gpus) {
            const auto work = [gpus](const Job &job, const Request &request) {
                return request.gpus == gpus ? job.runTime * request.cores : 0;
            };
            return meanOf(workload, work) * static_cast<double>(workload.size()) / (600.0 * 5 * week);
        };
        QVERIFY(isNear(load(0), 0.45, 0.005));
        QVERIFY(isNear(load(2), 0.15, 0.005));
    }

    void runTimesAndLimitsFollowTheClass()
    {
        Scenario scenario = largeCluster();
        scenario.generator.classes[0].limitAccuracyPercent = 70;
        const Workload workload = generateWorkload(scenario).value();
        QVERIFY(
            isNear(meanOf(workload, [](const Job &job, const Request &) { return job.runTime <= hour; }), 0.5, 0.01));
        QVERIFY(isNear(meanOf(workload, [](const Job &job, const Request &) { return job.runTime > 4 * hour; }), 0.1587,
                       0.01));
        const auto accuracy = [](const Job &job, const Request &) {
            return static_cast<double>(job.runTime) / static_cast<double>(*job.timeLimit);
        };
        QVERIFY(isNear(meanOf(workload, accuracy), 0.7, 0.025));
    }

    void jobsStayWithinTheirPartitionsLimit()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.partitions[0].maxTime = 90 * minute + 30;
        const Workload workload = generateWorkload(scenario).value();
        QCOMPARE(
            meanOf(workload, [](const Job &job,
                                const Request &) { return job.runTime <= *job.timeLimit && *job.timeLimit <= 5430; }),
            1.0);
    }

    void arrivalsFollowTheDayAndTheWeek()
    {
        Scenario scenario = largeCluster();
        scenario.generator.dailySwingPercent = 80;
        scenario.generator.weekendPercent = 25;
        const Workload workload = generateWorkload(scenario).value();
        QVERIFY(isNear(meanOf(workload, [](const Job &job, const Request &) { return weekdayOf(job.submit) >= 5; }),
                       0.5 / 5.5, 0.01));
        // The integral of 1 + 0.8 cos over the half day around its peak.
        const auto byDay = [](const Job &job, const Request &) {
            return job.submit % day >= 8 * hour && job.submit % day < 20 * hour;
        };
        QVERIFY(isNear(meanOf(workload, byDay), 0.5 + 0.8 / 3.14159, 0.01));
    }

    void sizesDoubleAndSpanNodes()
    {
        Scenario scenario = largeCluster();
        scenario.generator.classes = {
            {.id = "mpi", .minCores = 6, .maxCores = 40, .coresPerNode = 10, .memoryPerCoreMib = 500, .users = 3}};
        const Workload workload = generateWorkload(scenario).value();
        std::set<std::tuple<int, int, Mebibytes>> shapes;
        for (const Request &request : workload.requests)
            shapes.emplace(request.cores, request.minNodes, request.memoryMib);
        QVERIFY((shapes
                 == std::set<std::tuple<int, int, Mebibytes>>{{6, 1, 500}, {12, 2, 500}, {24, 3, 500}, {40, 4, 500}}));
        QCOMPARE(std::set(workload.jobs.user.begin(), workload.jobs.user.end()).size(), 3);
    }

    void jobsLargerThanAnyNodeSpanSeveral()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.generator.classes = {{.id = "wide", .minCores = 25, .maxCores = 25}};
        QCOMPARE(generateWorkload(scenario).value().requests.at(0).minNodes, 3);
    }

    void arraysShareAnIdAndASubmission()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.generator.classes[0].arrayPercent = 100;
        scenario.generator.classes[0].arrayTasks = 3;
        const Workload workload = generateWorkload(scenario).value();
        QCOMPARE((Names{workload.label(0), workload.label(2), workload.label(3)}), (Names{"1_0", "1_2", "2_0"}));
        QCOMPARE(workload.jobs.submit[2], workload.jobs.submit[0]);
    }

    void refusesWhatItCannotMake()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.groups[0].count = 1'000'000;
        QVERIFY(failsWith(generateWorkload(scenario), "its limit is 10,000,000"));
        scenario.generator.classes.clear();
        QVERIFY(failsWith(generateWorkload(scenario), "Import a job history"));
    }

    void aFilterKeepsWholeDaysAndNamedOwners()
    {
        Workload all = workloadOf({{.submit = day - 1, .account = "bio"},
                                   {.submit = day, .account = "bio", .partitions = "gpu,cpu"},
                                   {.submit = day + 1, .account = "geo", .partitions = "cpu"},
                                   {.submit = 3 * day - 1, .account = "bio", .partitions = "cpu"},
                                   {.submit = 3 * day, .account = "bio", .partitions = "cpu"}});
        all.dependencies = {{.onNumber = 1, .job = 2}, {.onNumber = 2, .job = 3}};
        const auto kept =
            selectJobs(std::make_shared<const Workload>(all), {Date{1970, 1, 2}, Date{1970, 1, 3}, {"cpu"}, {"Bio"}});
        QCOMPARE(kept->jobs.number, (std::vector<std::int64_t>{2, 4}));
        QCOMPARE(kept->dependencies.size(), 1);
        QCOMPARE(kept->dependencies[0].job, 1);
    }
};

COREHOUR_TEST(GeneratorTest)
#include "generator_test.moc"
