#include "models/analysis/storage/storage_use.h"

#include "models/storage/purge_rules.h"

#include <numeric>
#include <unordered_map>

namespace corehour {
namespace {

std::vector<double> sharesOf(const std::unordered_map<StringId, double> &amounts)
{
    std::vector<double> shares;
    for (const auto &[holder, amount] : amounts) {
        if (amount > 0)
            shares.push_back(amount);
    }
    std::ranges::sort(shares, std::greater());
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double &share : shares)
        share /= total;
    return shares;
}

double slowingOf(const Workload &workload, const Schedule &schedule, const JobClasses &classes, const Period &period)
{
    const auto weightOf = [&](const Attempt &attempt) {
        const bool counts = attempt.how == AttemptEnd::Finished && period.contains(attempt.start)
                            && !classes.of(attempt.job).data.tier.empty();
        return counts ? workload.requestOf(attempt.job).cores : 0;
    };
    double recorded = 0;
    for (const Attempt &attempt : schedule.attempts)
        recorded += weightOf(attempt) * toHours(workload.jobs.runTime[attempt.job]);
    double added = 0;
    for (const RunTimeChange &change : schedule.runTimeChanges) {
        if (change.attempt < schedule.attempts.size())
            added += weightOf(schedule.attempts[change.attempt]) * toHours(change.byStorage);
    }
    return recorded > 0 ? added / recorded : 0;
}

} // namespace

StorageUse measureStorage(const Scenario &scenario, const Workload &workload, const Schedule &schedule,
                          const Period &period)
{
    if (!usesStorage(scenario))
        return {};
    const JobClasses classes(workload, scenario.jobClasses);
    std::vector<std::optional<ledger::TierIndex>> tierByClass;
    for (const JobClass &jobClass : classes.all())
        tierByClass.push_back(ledger::findTier(scenario.storage, jobClass.data.tier));

    ClassWorkTally tally(workload, classes);
    std::vector<std::unordered_map<StringId, double>> keptByHolder(scenario.storage.size());
    double allCoreHours = 0;
    const auto count = [&](JobIndex job, Seconds duration) {
        // The submission that ends a period belongs to the next.
        if (const Seconds submit = workload.jobs.submit[job]; !period.contains(submit) || submit + 1 >= period.end)
            return;
        const double coreHours = workload.requestOf(job).cores * toHours(duration);
        allCoreHours += coreHours;
        const auto tier = tierByClass[classes.indexOf(job)];
        if (!tier)
            return;
        tally.add(job, coreHours);
        const JobData &data = classes.of(job).data;
        const bool isByUser = scenario.storage[*tier].quota.holder == QuotaHolder::User;
        keptByHolder[*tier][isByUser ? workload.jobs.user[job] : workload.jobs.account[job]] +=
            coreHours * data.writtenGbPerCoreHour * data.keptPercent;
    };
    // A job writes the same data however long it takes, and a tier that holds it back still needs the room.
    for (const Attempt &attempt : schedule.attempts) {
        const bool isWhole = attempt.how == AttemptEnd::Finished;
        count(attempt.job, isWhole ? workload.jobs.runTime[attempt.job] : attempt.end - attempt.start);
    }
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (schedule.fates[job] == Fate::StorageFull)
            count(job, workload.jobs.runTime[job]);
    }

    const double busyDays = allCoreHours / 24 / std::max(1.0, static_cast<double>(schedulableCoresOf(scenario)));
    const double days = std::max(toDays(std::max<Seconds>(1, period.length() - 1)), busyDays);
    StorageUse use{.work = tally.over(days),
                   .headroom = busyDays > 0 ? days / busyDays : 1,
                   .slowing = slowingOf(workload, schedule, classes, period)};
    for (auto &amounts : keptByHolder) {
        // The jobs of a history that names nobody are not one person's.
        amounts.erase(StringId());
        use.holderShares.push_back(sharesOf(amounts));
    }
    return use;
}

} // namespace corehour
