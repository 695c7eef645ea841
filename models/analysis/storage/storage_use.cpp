#include "models/analysis/storage/storage_use.h"

#include "models/scheduler/storage/rule_book.h"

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

double slowingOf(const Workload &workload, const Schedule &schedule, const JobClasses &classes, Period period)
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

StorageUse measureStorage(const Scenario &scenario, const Workload &workload, const Schedule &schedule, Period period)
{
    if (!usesStorage(scenario))
        return {};
    const JobClasses classes(workload, scenario.jobClasses);
    std::vector<std::optional<ledger::TierIndex>> tierByClass;
    for (const JobClass &jobClass : classes.all())
        tierByClass.push_back(ledger::findTier(scenario.storage, jobClass.data.tier));

    ClassWorkTally tally(workload, classes);
    std::vector<std::unordered_map<StringId, double>> keptByHolder(scenario.storage.size());
    double heldCoreHours = 0;
    for (const Attempt &attempt : schedule.attempts) {
        const JobIndex job = attempt.job;
        double coreHours = workload.requestOf(job).cores * toHours(period.overlapWith(attempt.start, attempt.end));
        heldCoreHours += coreHours;
        const auto tier = tierByClass[classes.indexOf(job)];
        if (coreHours == 0 || !tier)
            continue;
        // A job writes the same data however long it takes.
        if (attempt.how == AttemptEnd::Finished)
            coreHours *= toHours(workload.jobs.runTime[job]) / toHours(attempt.end - attempt.start);
        tally.add(job, coreHours);
        const JobData &data = classes.of(job).data;
        const bool isByUser = scenario.storage[*tier].quota.holder == QuotaHolder::User;
        keptByHolder[*tier][isByUser ? workload.jobs.user[job] : workload.jobs.account[job]] +=
            coreHours * data.writtenGbPerCoreHour * data.keptPercent;
    }

    StorageUse use{.work = tally.over(toDays(period.length())),
                   .slowing = slowingOf(workload, schedule, classes, period)};
    for (auto &amounts : keptByHolder) {
        // The jobs of a history that names nobody are not one person's.
        amounts.erase(StringId());
        use.holderShares.push_back(sharesOf(amounts));
    }
    if (heldCoreHours > 0) {
        const double offered = static_cast<double>(schedulableCoresOf(scenario)) * toHours(period.length());
        use.headroom = std::max(1.0, offered / heldCoreHours);
    }
    return use;
}

} // namespace corehour
