#include "models/workload/generator.h"

#include "models/core/field_path.h"
#include "models/core/quantity_text.h"
#include "models/core/random_stream.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"
#include "models/workload/request_totals.h"
#include "models/workload/workload_builder.h"

#include <array>
#include <cmath>
#include <numbers>

namespace corehour {
namespace {

constexpr Seconds longestRunTime = 30 * day;
constexpr Seconds busiestTimeOfDay = 14 * hour;
constexpr double arrayRunTimeSpread = 1.2;
constexpr std::int64_t usersPerAccount = 4;

/// One call of sbatch: a job, or an array of them.
struct Submission {
    Job job;
    std::vector<Seconds> runTimes;
    /// Core-seconds, or GPU-seconds where the recipe states those.
    double work = 0;
};

Seconds firstMondayOf(int calendarYear)
{
    const Seconds newYear = startOf({calendarYear, 1, 1});
    return newYear + (7 - weekdayOf(newYear)) % 7 * day;
}

/// Users ask for round limits. This is the nearest by ratio, of those that are long enough.
Seconds roundLimitNear(double wanted, Seconds runTime)
{
    constexpr auto limits = std::to_array<Seconds>(
        {minute,      2 * minute, 5 * minute,  10 * minute, 15 * minute, 20 * minute,   30 * minute,
         45 * minute, hour,       90 * minute, 2 * hour,    3 * hour,    4 * hour,      6 * hour,
         8 * hour,    12 * hour,  18 * hour,   day,         36 * hour,   2 * day,       3 * day,
         5 * day,     week,       10 * day,    2 * week,    3 * week,    longestRunTime});
    const auto distance = [wanted](Seconds limit) {
        return std::max(wanted / static_cast<double>(limit), static_cast<double>(limit) / wanted);
    };
    return *std::ranges::min_element(std::ranges::lower_bound(limits, runTime), limits.end(), {}, distance);
}

/// Draws the submissions of one class.
class ClassSampler
{
public:
    ClassSampler(const Scenario &scenario, const GeneratedClass &jobs, WorkloadBuilder &builder)
        : m_recipe(scenario.generator)
        , m_class(jobs)
        , m_builder(builder)
        , m_begin(firstMondayOf(scenario.study.firstYear))
    {
        const auto byDefault = std::ranges::find_if(scenario.partitions, &Partition::isDefault);
        const Partition *partition = findById(scenario.partitions, jobs.partition);
        if (!partition && byDefault != scenario.partitions.end())
            partition = &*byDefault;
        const Scenario reach = partition ? nodesIn(scenario, *partition) : scenario;
        for (const NodeType &type : reach.nodeTypes)
            m_largestNode = std::max(m_largestNode, nodesOfType(reach, type.id) > 0 ? type.schedulableCores() : 1);
        if (partition) {
            m_partition = builder.intern(partition->name);
            m_longestLimit = std::min(m_longestLimit, partition->maxTime.value_or(longestRunTime));
        }
        if (const Qos *qos = findById(scenario.qos, jobs.qos)) {
            m_qos = builder.intern(qos->name);
            m_longestLimit = std::clamp<Seconds>(qos->perJob.wallTime.value_or(longestRunTime), 1, m_longestLimit);
        }
        for (int cores = jobs.minCores; cores < jobs.maxCores; cores *= 2)
            m_sizes.push_back(cores);
        m_sizes.push_back(jobs.maxCores);
    }

    Submission draw(std::uint64_t ordinal)
    {
        RandomStream random(m_recipe.seed, m_class.id, ordinal);
        const int cores = m_sizes[random.below(std::ssize(m_sizes))];
        const auto user = static_cast<std::int64_t>(std::pow(random.uniform(), m_class.userSkew) * m_class.users);
        Submission submission{.job = {.request = m_builder.intern(requestFor(cores)),
                                      .submit = drawTime(random),
                                      .user = m_builder.intern(fmt::format("{}-user{}", m_class.id, user + 1)),
                                      .account = m_builder.intern(accountOf(user)),
                                      .partitions = m_partition,
                                      .qos = m_qos}};

        const double typical = random.logNormal(static_cast<double>(m_class.medianRunTime), m_class.runTimeSpread);
        const std::int64_t units =
            m_recipe.statesHours() && m_class.gpusPerNode > 0 ? totalGpus(requestFor(cores)) : cores;
        const bool isArray = random.chance(m_class.arrayPercent / 100);
        for (int task = 0; task < (isArray ? m_class.arrayTasks : 1); ++task) {
            const Seconds runTime = withinLimit(isArray ? random.logNormal(typical, arrayRunTimeSpread) : typical);
            submission.runTimes.push_back(runTime);
            submission.work += static_cast<double>(runTime * units);
        }
        submission.job.timeLimit = drawLimit(std::ranges::max(submission.runTimes), random);
        return submission;
    }

private:
    std::string accountOf(std::int64_t user) const
    {
        if (m_class.accounts.empty())
            return fmt::format("{}-lab{}", m_class.id, user / usersPerAccount + 1);
        return m_class.accounts[user % std::ssize(m_class.accounts)];
    }

    Seconds withinLimit(double seconds) const
    {
        return std::llround(std::clamp(seconds, 1.0, static_cast<double>(m_longestLimit)));
    }

    Request requestFor(int cores)
    {
        const int nodes = divideRoundingUp(cores, m_class.coresPerNode.value_or(m_largestNode));
        return {.memoryMib = m_class.memoryPerCoreMib.value_or(0),
                .cores = cores,
                .minNodes = nodes,
                .maxNodes = nodes,
                .gpus = m_class.gpusPerNode,
                .gpuModel = m_class.gpusPerNode > 0 ? m_builder.intern(m_class.gpuModel) : 0,
                .memoryBasis = m_class.memoryPerCoreMib ? MemoryBasis::PerCore : MemoryBasis::Default,
                .mayTakeMoreNodes = !m_class.coresPerNode && m_class.gpusPerNode == 0};
    }

    /// Rejection sampling under the daily and weekly cycles.
    Seconds drawTime(RandomStream &random) const
    {
        const double swing = m_recipe.dailySwingPercent / 100;
        while (true) {
            const Seconds time = m_begin + random.below(m_recipe.weeks * week);
            const double byHour = 1 + swing * std::cos(2 * std::numbers::pi * toDays(time % day - busiestTimeOfDay));
            const double byDay = weekdayOf(time) >= 5 ? m_recipe.weekendPercent / 100 : 1;
            if (random.chance(byHour * byDay / (1 + swing)))
                return time;
        }
    }

    /// The share of the limit that is used is uniform, over the widest range that has the wanted mean.
    Seconds drawLimit(Seconds runTime, RandomStream &random) const
    {
        const double mean = m_class.limitAccuracyPercent / 100;
        const double reach = std::min(mean, 1 - mean);
        const double used = mean + reach - 2 * reach * random.uniform();
        return std::min(roundLimitNear(static_cast<double>(runTime) / used, runTime), m_longestLimit);
    }

    const WorkloadRecipe &m_recipe;
    const GeneratedClass &m_class;
    WorkloadBuilder &m_builder;
    Seconds m_begin;
    StringId m_partition = 0;
    StringId m_qos = 0;
    Seconds m_longestLimit = longestRunTime;
    int m_largestNode = 1;
    std::vector<int> m_sizes;
};

/// The work that each class is to ask for.
std::vector<double> allocationsOf(const Scenario &scenario)
{
    const WorkloadRecipe &recipe = scenario.generator;
    const auto countsGpus = [&recipe](const GeneratedClass &jobs) {
        return recipe.statesHours() && jobs.gpusPerNode > 0;
    };
    const auto length = static_cast<double>(recipe.weeks * week);
    const auto capacity = static_cast<double>(totalsOf(scenario, scenario).schedulableCores) * length;
    std::vector<double> allocations;
    allocations.reserve(recipe.classes.size());
    for (const GeneratedClass &jobs : recipe.classes) {
        double shares = 0;
        for (const GeneratedClass &other : recipe.classes)
            shares += countsGpus(other) == countsGpus(jobs) ? other.share : 0;
        const double hours = (countsGpus(jobs) ? recipe.gpuHoursPerYear : recipe.coreHoursPerYear).value_or(0);
        const double work = recipe.statesHours() ? hours / toHours(year) * length : capacity * recipe.loadPercent / 100;
        allocations.push_back(shares > 0 ? work * jobs.share / shares : 0);
    }
    return allocations;
}

/// From a sample, so that too large a workload is refused before any of it is made.
double estimateJobCount(const Scenario &scenario, const std::vector<double> &allocations)
{
    constexpr double sampleJobs = 2000;
    WorkloadBuilder scratch;
    double count = 0;
    for (std::size_t index = 0; index < allocations.size(); ++index) {
        ClassSampler sampler(scenario, scenario.generator.classes[index], scratch);
        double jobs = 0;
        double work = 0;
        for (std::uint64_t ordinal = 0; jobs < sampleJobs; ++ordinal) {
            const Submission submission = sampler.draw(ordinal);
            jobs += static_cast<double>(submission.runTimes.size());
            work += submission.work;
        }
        count += allocations[index] / work * jobs;
    }
    return count;
}

void addInOrder(std::vector<Submission> submissions, WorkloadBuilder &builder)
{
    std::ranges::stable_sort(submissions, {}, [](const Submission &submission) { return submission.job.submit; });
    std::int64_t number = 0;
    for (auto &[job, runTimes, work] : submissions) {
        job.number = ++number;
        for (std::int32_t task = 0; task < std::ssize(runTimes); ++task) {
            if (runTimes.size() > 1)
                job.task = task;
            job.runTime = runTimes[task];
            builder.add(job);
        }
    }
}

} // namespace

Result<Workload> generateWorkload(const Scenario &design, const Progress &progress)
{
    const Scenario scenario = asOf(design, design.study.firstDay());
    const WorkloadRecipe &recipe = scenario.generator;
    const std::vector<double> allocations = allocationsOf(scenario);
    const double expectedJobs = estimateJobCount(scenario, allocations);
    if (expectedJobs == 0)
        return fail(
            userText("There are no jobs. Import a job history, or give the generator a kind of job with a share."));
    if (expectedJobs > maxGeneratedJobs) {
        return fail(userText(
            "The generator would make about {} jobs; its limit is {}. Shorten the workload, or make the jobs larger.",
            formatSignificant(expectedJobs, 2), formatCount(maxGeneratedJobs)));
    }

    WorkloadBuilder builder;
    std::vector<Submission> submissions;
    for (std::size_t index = 0; index < allocations.size(); ++index) {
        ClassSampler sampler(scenario, recipe.classes[index], builder);
        double left = allocations[index];
        for (std::uint64_t ordinal = 0; left > 0; ++ordinal) {
            if (progress.stopRequested())
                return cancelled();
            left -= submissions.emplace_back(sampler.draw(ordinal)).work;
        }
        progress.report(static_cast<double>(index + 1) / static_cast<double>(allocations.size()));
    }
    addInOrder(std::move(submissions), builder);

    Workload workload = std::move(builder).finish();
    workload.origin.recipeHash = recipeHash(recipe);
    return workload;
}

Workload generateJobs(const Scenario &scenario, const GeneratedClass &jobs, std::int64_t count)
{
    WorkloadBuilder builder;
    ClassSampler sampler(scenario, jobs, builder);
    std::vector<Submission> submissions;
    submissions.reserve(count);
    for (std::int64_t ordinal = 0; ordinal < count; ++ordinal)
        submissions.push_back(sampler.draw(ordinal));
    addInOrder(std::move(submissions), builder);
    return std::move(builder).finish();
}

Hash recipeHash(const WorkloadRecipe &recipe)
{
    const Hash hash = hashOf(recipe, [](const Member &member) { return member.changesSchedule; });
    if (!recipe.statesHours())
        return hash;
    return Hasher()
        .add(hash)
        .add(std::llround(recipe.coreHoursPerYear.value_or(0)))
        .add(std::llround(recipe.gpuHoursPerYear.value_or(0)))
        .result();
}

} // namespace corehour
