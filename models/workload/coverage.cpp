#include "models/workload/coverage.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

/// A day is thin with no more than this share of a usual day's submissions, or with a lone one where several are usual.
constexpr double thinShare = 0.02;
/// A few large jobs can fill a machine, so a hole also has little of the usual work.
constexpr double thinShareOfWork = 0.1;
/// On a quiet site, a shorter lull may be chance.
constexpr double fewestMissingSubmissions = 50;
constexpr std::size_t fewestDaysInside = 7;
constexpr std::size_t fewestDaysAtAnEnd = 2;

struct DayOfJobs {
    /// An array counts once.
    double submissions = 0;
    double coreSeconds = 0;
};

std::vector<DayOfJobs> daysOf(const Workload &workload)
{
    const JobColumns &jobs = workload.jobs;
    std::vector<DayOfJobs> days((jobs.submit.back() - jobs.submit.front()) / day + 1);
    for (JobIndex job = 0; job < workload.size(); ++job) {
        DayOfJobs &its = days[(jobs.submit[job] - jobs.submit.front()) / day];
        its.submissions += job > 0 && jobs.number[job] == jobs.number[job - 1] ? 0 : 1;
        its.coreSeconds += workload.coreSecondsOf(job);
    }
    return days;
}

/// The median, with each day weighed by the root of its submissions, so that neither stray rows nor a burst decide.
double usual(std::vector<DayOfJobs> days, double DayOfJobs::*amount)
{
    std::erase_if(days, [](const DayOfJobs &each) { return each.submissions == 0; });
    std::ranges::sort(days, {}, amount);
    double weightLeft = 0;
    for (const DayOfJobs &each : days)
        weightLeft += std::sqrt(each.submissions) / 2;
    const auto isMedian = [&weightLeft](const DayOfJobs &each) {
        return (weightLeft -= std::sqrt(each.submissions)) <= 0;
    };
    return *std::ranges::find_if(days, isMedian).*amount;
}

/// The ranges of days that are no hole.
std::vector<std::pair<std::size_t, std::size_t>> coveredDays(const std::vector<DayOfJobs> &days)
{
    const DayOfJobs typical{usual(days, &DayOfJobs::submissions), usual(days, &DayOfJobs::coreSeconds)};
    const auto isThin = [&](std::size_t index) {
        return days[index].submissions <= thinShare * typical.submissions
               || (days[index].submissions == 1 && typical.submissions > 4);
    };
    std::vector<std::pair<std::size_t, std::size_t>> covered;
    std::size_t coveredFrom = 0;
    for (std::size_t first = 0; first < days.size(); ++first) {
        std::size_t end = first;
        double work = 0;
        for (; end < days.size() && isThin(end); ++end)
            work += days[end].coreSeconds;
        const auto length = static_cast<double>(end - first);
        if (end - first >= (first == 0 || end == days.size() ? fewestDaysAtAnEnd : fewestDaysInside)
            && length * typical.submissions >= fewestMissingSubmissions
            && work <= thinShareOfWork * length * typical.coreSeconds) {
            if (coveredFrom < first)
                covered.emplace_back(coveredFrom, first);
            coveredFrom = end;
        }
        first = end;
    }
    if (coveredFrom < days.size())
        covered.emplace_back(coveredFrom, days.size());
    return covered;
}

} // namespace

std::vector<Stretch> coveredStretches(const Workload &workload)
{
    if (workload.size() == 0)
        return {};
    const JobColumns &jobs = workload.jobs;
    const auto firstJobOn = [&jobs](std::size_t index) {
        const Seconds begin = jobs.submit.front() + static_cast<Seconds>(index) * day;
        return static_cast<JobIndex>(std::ranges::lower_bound(jobs.submit, begin) - jobs.submit.begin());
    };
    std::vector<Stretch> stretches;
    for (const auto &[firstDay, endDay] : coveredDays(daysOf(workload))) {
        const JobIndex first = firstJobOn(firstDay);
        Stretch &stretch = stretches.emplace_back(Stretch{jobs.submit[first], jobs.submit[firstJobOn(endDay) - 1] + 1});
        for (JobIndex job = first;
             job < workload.size() && jobs.submit[job] <= stretch.firstEnd.value_or(jobs.submit[job]); ++job) {
            if (jobs.recordedWait[job] && !workload.gaveUp(job)) {
                const Seconds end = jobs.submit[job] + *jobs.recordedWait[job] + jobs.runTime[job];
                stretch.firstEnd = std::min(stretch.firstEnd.value_or(end), end);
            }
        }
    }
    return stretches;
}

} // namespace corehour
