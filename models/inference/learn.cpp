#include "models/inference/learn.h"

#include "models/core/parallel.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/inference/caps.h"
#include "models/inference/delays.h"
#include "models/inference/queue_order.h"
#include "models/inference/stops.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/plan/provenance.h"
#include "models/workload/coverage.h"
#include <ranges>

namespace corehour {

namespace {

using namespace inference;

/// Of the work. Records overfill a little through rounding, suspended jobs and nodes that have since gone.
constexpr double mostOverfill = 0.02;

const Names orderPaths{"scheduling.priority.ageWeight", "scheduling.priority.fairShareWeight",
                       "scheduling.priority.sizeWeight"};
const std::string policyPath = "scheduling.policy";
const std::string windowPath = "scheduling.backfill.window";

bool statesNoOrder(const Scheduling &scheduling)
{
    const Priority &weights = scheduling.priority;
    const bool hasWeights = weights.ageWeight + weights.fairShareWeight + weights.sizeWeight + weights.partitionWeight
                                + weights.qosWeight + weights.coreWeight + weights.memoryWeight + weights.gpuWeight
                                + weights.nodeWeight
                            > 0;
    return !hasWeights && scheduling.policy != Policy::Fcfs;
}

void setOrder(Scheduling &scheduling, const Priority &order)
{
    scheduling.priority.ageWeight = order.ageWeight;
    scheduling.priority.fairShareWeight = order.fairShareWeight;
    scheduling.priority.sizeWeight = order.sizeWeight;
}

std::string amountPathOf(const InferredCap &cap)
{
    return "inferred.caps." + cap.id + ".amount";
}

class Learner
{
public:
    /// The record must be of this site and these jobs.
    Learner(Scenario &site, Workload &jobs, Record record)
        : m_site(site)
        , m_jobs(jobs)
        , m_record(std::move(record))
    {
    }

    Status learnRules(const Progress &progress);
    Status learnFromReplays(const Progress &progress);

    /// Empty unless an order was inferred.
    const std::string &evidenceOfOrder() const { return m_evidenceOfOrder; }

private:
    Status learnReach(Fit &fit, int queueLength, const Progress &progress);
    Status learnOrder(Fit &fit, const Overtakings &overtakings, const Progress &progress);

    Scenario &m_site;
    Workload &m_jobs;
    Record m_record;
    std::vector<Holes> m_holes;
    bool m_hasUnexplainedHoles = false;
    std::string m_evidenceOfOrder;
};

/// Each step leaves fewer holes to the next: stated limits, caps, stops, and last what holds for single jobs.
Status Learner::learnRules(const Progress &progress)
{
    std::vector<Absence> absences = m_record.statedAbsences();
    auto room = m_record.allowForLimits(m_site).and_then(
        [&] { return watchRoom(m_record, absences, partOf(progress, 0, 0.5)); });
    if (!room)
        return failureOf(room);

    std::vector<InferredCap> caps = findCaps(m_record, room->holes);
    // The user has corrected these, or switched them off.
    std::erase_if(caps, [this](const InferredCap &cap) { return findById(m_site.inferred.caps, cap.id); });
    const bool hasCaps = !caps.empty();
    std::ranges::move(caps, std::back_inserter(m_site.inferred.caps));
    if (Status allowed = hasCaps ? m_record.allowForLimits(m_site) : Status(); !allowed)
        return allowed;

    FoundStops stops = findStops(m_record, std::move(room->idle));
    std::ranges::copy(stops.absences, std::back_inserter(absences));
    if (hasCaps || !stops.stops.empty())
        room = watchRoom(m_record, absences, partOf(progress, 0.5, 1));
    if (!room)
        return failureOf(room);
    for (Stop &stop : stops.stops) {
        while (findById(m_site.inferred.stops, stop.id))
            stop.id += "-found";
        m_site.inferred.stops.push_back(std::move(stop));
    }

    m_holes = std::move(room->holes);
    m_hasUnexplainedHoles = hasUnexplainedHoles(m_record, m_holes);
    m_jobs.delays = findStatedChains(m_record);
    if (m_hasUnexplainedHoles)
        addInferredDelays(m_jobs.delays, m_record, m_holes);
    for (const Delay &delay : m_jobs.delays) {
        if (delay.isStated != 0)
            m_jobs.jobs.holdTime[delay.job] = 0;
    }
    return {};
}

Status Learner::learnFromReplays(const Progress &progress)
{
    const Overtakings overtakings =
        statesNoOrder(m_site.scheduling) ? overtakingsIn(m_record, m_jobs.delays) : Overtakings();
    const bool hasBackfill = m_site.scheduling.policy == Policy::Slurm && m_site.scheduling.backfill.enabled;
    const std::optional<int> reach = hasBackfill ? queueLengthAtHoles(m_record, m_holes) : std::nullopt;
    if (!m_hasUnexplainedHoles && !overtakings.refuteOrderOfSubmission() && !reach)
        return {};
    auto fit = fitOf(m_site, m_jobs, partOf(progress, 0, 0.34));
    if (!fit)
        return failureOf(fit);
    const Progress rest = partOf(progress, 0.34, 1);
    Status tried = overtakings.refuteOrderOfSubmission() ? learnOrder(*fit, overtakings, rest)
                   : reach                               ? learnReach(*fit, *reach, rest)
                                                         : Status();
    if (!tried || !m_hasUnexplainedHoles)
        return tried;
    if (fit->meanError > chanceMiss || fit->fallsShort())
        shortenHolds(m_jobs.delays, m_jobs, *fit);
    if (fit->fallsShort())
        holdOvertakenJobs(m_jobs.delays, m_record, *fit);
    return {};
}

Status Learner::learnOrder(Fit &fit, const Overtakings &overtakings, const Progress &progress)
{
    return fitQueueOrder(m_site, m_jobs, std::exchange(fit, {}), progress).map([&](Fit best) {
        fit = std::move(best);
        if (statesNoOrder(m_site.scheduling))
            return;
        m_evidenceOfOrder = userText("The queue was not in the order of submission: in {} of {} pairs of like jobs, "
                                     "the later one started first. These priority weights fit the recorded waits best.",
                                     formatCount(overtakings.outOfOrder), formatCount(overtakings.pairs));
    });
}

/// One rule for the holes is better than a delay for each job, so it is kept if it fits as well without them.
Status Learner::learnReach(Fit &fit, int queueLength, const Progress &progress)
{
    std::vector<Delay> delays = m_jobs.delays;
    std::erase_if(m_jobs.delays, [](const Delay &delay) { return delay.isStated == 0; });
    const double missToBeat = m_hasUnexplainedHoles ? fit.miss() + chanceMiss : fit.miss() - chanceMiss;
    Scenario tried = m_site;

    tried.inferred.backfillReach = queueLength;
    for (const double share : {0.0, 0.5}) {
        auto next = fitOf(tried, m_jobs, partOf(progress, share, share + 0.5));
        if (!next)
            return failureOf(next);
        const int reach = *tried.inferred.backfillReach;
        tried.inferred.backfillReach = next->meanError < 0 ? reach / 2 : reach * 3 / 2;
        if (reach < m_site.scheduling.backfill.maxJobs
            && next->miss() < (m_site.inferred.backfillReach ? fit.miss() : missToBeat)) {
            m_site.inferred.backfillReach = reach;
            fit = std::move(*next);
        }
    }
    if (m_site.inferred.backfillReach)
        m_hasUnexplainedHoles = false;
    else
        m_jobs.delays = std::move(delays);
    return {};
}

std::optional<Seconds> cycleOf(const std::vector<Stop> &stops, const Workload &jobs)
{
    if (stops.empty())
        return std::nullopt;
    const std::vector<Stretch> stretches = coveredStretches(jobs);
    Seconds end = stretches.back().end;
    for (const Stop &stop : stops)
        end = std::max(end, stop.evidence.empty() ? end : stop.start + stop.duration);
    return divideRoundingUp(end - stretches.front().begin, week) * week;
}

Names findingsOf(const Inferred &inferred, const Workload &jobs, const std::string &evidenceOfOrder)
{
    const auto isFound = [](const auto &item) { return !item.evidence.empty(); };
    const auto chained =
        std::ranges::count_if(jobs.delays, [](const Delay &delay) { return static_cast<bool>(delay.follows); });
    Names found;
    if (const auto caps = std::ranges::count_if(inferred.caps, isFound); caps > 0)
        found.push_back(userPlural("The record shows {} cap that no file states.",
                                   "The record shows {} caps that no file states.", caps));
    if (const auto stops = std::ranges::count_if(inferred.stops, isFound); stops > 0)
        found.push_back(userPlural("Nodes were out of service {} time.", "Nodes were out of service {} times.", stops));
    if (chained > 0)
        found.push_back(userPlural("{} job waited for an earlier job of its user.",
                                   "{} jobs waited for an earlier job of their user.", chained));
    if (chained > 0 && std::ranges::count(jobs.jobs.user, StringId{0}) == std::ssize(jobs))
        found.push_back(userText(
            "That is a guess: the history names no users, so jobs that ask for the same count as one user's."));
    if (const auto held = std::ssize(jobs.delays) - chained; held > 0)
        found.push_back(userPlural("{} job was held for no cause that was found.",
                                   "{} jobs were held for no cause that was found.", held));
    if (inferred.backfillReach)
        found.push_back(userText(
            "Backfill reached only about {} jobs into the queue: jobs let free nodes go by only when it was longer.",
            *inferred.backfillReach));
    if (!evidenceOfOrder.empty())
        found.push_back(evidenceOfOrder);
    if (found.empty())
        found.push_back(
            userText("The recorded starts show no cap, downtime, chain or hold beyond what the files state."));
    return found;
}

void adopt(Plan &plan, const Scenario &site, const std::string &evidenceOfOrder)
{
    Scenario &baseline = plan.baseline;
    for (const InferredCap &cap : std::span(site.inferred.caps).subspan(baseline.inferred.caps.size()))
        plan.sources.push_back({Basis::Inferred, cap.evidence, {amountPathOf(cap)}});
    baseline.inferred.caps = site.inferred.caps;
    baseline.inferred.stops = site.inferred.stops;
    baseline.inferred.backfillReach = site.inferred.backfillReach;
    if (evidenceOfOrder.empty())
        return;
    Source source{Basis::Inferred, evidenceOfOrder, orderPaths};
    if (std::exchange(baseline.scheduling.policy, site.scheduling.policy) != site.scheduling.policy)
        source.paths.push_back(policyPath);
    if (std::exchange(baseline.scheduling.backfill.window, site.scheduling.backfill.window)
        != site.scheduling.backfill.window)
        source.paths.push_back(windowPath);
    setOrder(baseline.scheduling, site.scheduling.priority);
    for (const std::string &path : source.paths)
        forgetSources(plan, path);
    plan.sources.push_back(std::move(source));
}

} // namespace

Status learnFromRecord(Plan &plan, Workload &jobs, const Progress &progress)
{
    forgetLearned(plan);
    forgetLearned(jobs);
    Inferred &inferred = plan.baseline.inferred;
    inferred.isLearned = true;
    if (std::ranges::none_of(std::views::iota(JobIndex{0}, static_cast<JobIndex>(jobs.size())),
                             std::bind_front(&Workload::hasRecordedStart, &jobs))) {
        inferred.findings = userText("The history has no recorded starts, so nothing could be learned from it. It is "
                                     "replayed as the files state it.");
        return {};
    }

    // As it really was, whatever the user has switched off since.
    Scenario site = withoutLaterDates(plan.baseline, jobs.jobs.submit.back() + 1);
    site.inferred = {.caps = inferred.caps, .stops = inferred.stops};
    auto placements = RecordedPlacements::of(site, jobs, partOf(progress, 0, 0.1));
    if (!placements)
        return failureOf(placements);
    Record record(site, jobs, std::move(*placements));
    if (const double overfill = record.overfill(); overfill > mostOverfill) {
        inferred.findings = userText("By its recorded starts, {} of the work ran on cores that this cluster does not "
                                     "have, so nothing could be learned from them. The history is replayed as the "
                                     "files state it. Check that the cluster is the one that ran it.",
                                     formatPercent(overfill));
        return {};
    }

    Learner learner(site, jobs, std::move(record));
    return learner.learnRules(partOf(progress, 0.1, 0.25))
        .and_then([&] { return learner.learnFromReplays(partOf(progress, 0.25, 1)); })
        .map([&] {
            adopt(plan, site, learner.evidenceOfOrder());
            inferred.stopsRepeatAfter = cycleOf(inferred.stops, jobs);
            inferred.findings = joined(findingsOf(inferred, jobs, learner.evidenceOfOrder()), " ");
        });
}

void forgetLearned(Plan &plan)
{
    const auto isInferred = [&plan](const std::string &path) {
        const Source *source = sourceOf(plan, baselineId, path);
        return source && source->basis == Basis::Inferred;
    };
    // An order that the user has corrected is theirs.
    if (std::ranges::all_of(orderPaths, isInferred)) {
        setOrder(plan.baseline.scheduling, {});
        if (isInferred(policyPath))
            plan.baseline.scheduling.policy = Policy::Easy;
        if (isInferred(windowPath)) {
            plan.baseline.scheduling.backfill.window = Backfill().window;
            forgetSources(plan, windowPath);
        }
        forgetSources(plan, policyPath);
        for (const std::string &path : orderPaths)
            forgetSources(plan, path);
    }
    Inferred &inferred = plan.baseline.inferred;
    std::erase_if(inferred.caps, [&](const InferredCap &cap) {
        const bool isUntouched = cap.isOn && isInferred(amountPathOf(cap));
        if (isUntouched)
            forgetSources(plan, amountPathOf(cap));
        return isUntouched;
    });
    std::erase_if(inferred.stops, [](const Stop &stop) { return !stop.evidence.empty(); });
    // Each group then gets stops of its own.
    for (NodeGroup &group : plan.baseline.groups)
        group.splitFrom.clear();
    inferred.backfillReach.reset();
    inferred.findings.clear();
    inferred.isLearned = false;
}

void forgetLearned(Workload &jobs)
{
    for (const Delay &delay : std::exchange(jobs.delays, {})) {
        if (delay.isStated != 0)
            jobs.jobs.holdTime[delay.job] = delay.hold;
    }
}

} // namespace corehour
