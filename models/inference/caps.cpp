#include "models/inference/caps.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"

#include <ranges>
#include <unordered_map>

namespace corehour::inference {

namespace {

/// A level that lasts less may be the record's rounding of an end and a start.
constexpr Seconds shortestLevel = 30;
/// Before a job's start. The end that made room for it has not come by then.
constexpr Seconds probeLead = shortestHole / 2;

// The evidence that a cap needs.
constexpr std::int64_t fewestJobsHeld = 10;
constexpr std::size_t fewestDaysHeld = 3;
constexpr std::int64_t fewestJobsOfOneHolder = 3;
/// Of its holders' jobs that waited beside room, and that no other cap explains.
constexpr double leastShareForOne = 0.5;
constexpr double leastShareForSeveral = 0.2;
constexpr double leastShareForMany = 0.05;
constexpr std::int64_t manyHolders = 4;

constexpr std::array resources{CapResource::Jobs, CapResource::Cores, CapResource::Gpus};

/// By CapResource.
using Levels = std::array<std::int64_t, resources.size()>;
using Column = std::vector<StringId> JobColumns::*;

/// Whose jobs are added up, and which of them.
struct Scope {
    CapHolder holder = CapHolder::User;
    /// Null for everyone.
    Column owner = nullptr;
    /// Null for all jobs.
    Column within = nullptr;
};

/// From the simplest, which wins a tie.
constexpr std::array<Scope, 8> scopes{{
    {CapHolder::User, &JobColumns::user},
    {CapHolder::Account, &JobColumns::account},
    {CapHolder::User, &JobColumns::user, &JobColumns::qos},
    {CapHolder::User, &JobColumns::user, &JobColumns::partitions},
    {CapHolder::Everyone, nullptr, &JobColumns::qos},
    {CapHolder::Account, &JobColumns::account, &JobColumns::qos},
    {CapHolder::Account, &JobColumns::account, &JobColumns::partitions},
    {CapHolder::Everyone, nullptr, &JobColumns::partitions},
}};

/// A job that waited beside room, and what its holder would have had if it had started then.
struct Probe {
    JobIndex job = 0;
    Levels levels{};
};

struct Holder {
    StringId name = 0;
    Levels levels{};
    Seconds since = 0;
    Levels highest{};
    std::vector<Probe> probes;

    void add(const Levels &amounts, int sign, Seconds now)
    {
        const bool hasLasted = now - std::exchange(since, now) >= shortestLevel;
        for (std::size_t index = 0; index < levels.size(); ++index) {
            highest[index] = std::max(highest[index], hasLasted ? levels[index] : 0);
            levels[index] += sign * amounts[index];
        }
    }
};

struct Candidate {
    InferredCap cap;
    /// Of the holders that reach it: the jobs that it explains, and all that waited beside room.
    std::vector<JobIndex> held;
    std::vector<JobIndex> waited;
    std::int64_t holders = 0;
};

class CapFinder
{
public:
    CapFinder(const Record &record, std::span<const Holes> holes);

    std::vector<InferredCap> find() &&;

private:
    Levels amountsOf(JobIndex job) const { return {1, m_record.coresOf(job), m_record.gpusOf(job)}; }
    bool tellsJobsApart(Column column) const;
    std::map<StringId, std::vector<Holder>> holdersIn(const Scope &scope) const;
    void proposeAll();
    void propose(InferredCap cap, std::vector<const Holder *> holders);
    Candidate candidateOf(const InferredCap &cap, std::span<const Holder *const> holders) const;
    std::int64_t freshSupportOf(const Candidate &candidate) const;

    const Record &m_record;
    const Workload &m_jobs;
    std::vector<JobIndex> m_probed;
    std::vector<Candidate> m_candidates;
    std::vector<bool> m_isExplained;
};

CapFinder::CapFinder(const Record &record, std::span<const Holes> holes)
    : m_record(record)
    , m_jobs(record.jobs())
    , m_isExplained(m_jobs.size())
{
    std::ranges::copy_if(record.order().byStart(), std::back_inserter(m_probed),
                         [holes](JobIndex job) { return holes[job].fittedFor >= shortestHole; });
}

bool CapFinder::tellsJobsApart(Column column) const
{
    return !column
           || std::ranges::adjacent_find(m_jobs.jobs.*column, std::not_equal_to()) != (m_jobs.jobs.*column).end();
}

/// By the QOS or partition.
std::map<StringId, std::vector<Holder>> CapFinder::holdersIn(const Scope &scope) const
{
    const auto valueOf = [this](Column column, JobIndex job) { return column ? (m_jobs.jobs.*column)[job] : 0; };
    std::unordered_map<std::uint64_t, Holder> holders;
    const auto holderOf = [&](JobIndex job) -> Holder & {
        return holders[std::uint64_t{valueOf(scope.within, job)} << 32U | valueOf(scope.owner, job)];
    };
    auto next = m_probed.begin();
    const auto change = [&](JobIndex job, int sign, Seconds now) {
        for (; next != m_probed.end() && m_record.startOf(*next) - probeLead < now; ++next) {
            Holder &holder = holderOf(*next);
            Probe &probe = holder.probes.emplace_back(Probe{*next, amountsOf(*next)});
            for (std::size_t index = 0; index < probe.levels.size(); ++index)
                probe.levels[index] += probe.levels[index] > 0 ? holder.levels[index] : 0;
        }
        holderOf(job).add(amountsOf(job), sign, now);
    };
    m_record.order().follow([&](JobIndex job) { change(job, -1, m_record.endOf(job)); },
                            [&](JobIndex job) { change(job, 1, m_record.startOf(job)); });

    std::map<StringId, std::vector<Holder>> sorted;
    for (auto &[key, holder] : holders) {
        holder.name = static_cast<StringId>(key);
        const auto within = static_cast<StringId>(key >> 32U);
        if ((holder.name != 0 || !scope.owner) && (within != 0 || !scope.within))
            sorted[within].push_back(std::move(holder));
    }
    for (auto &[within, list] : sorted)
        std::ranges::sort(list, {}, &Holder::name);
    return sorted;
}

Candidate CapFinder::candidateOf(const InferredCap &cap, std::span<const Holder *const> holders) const
{
    const auto resource = static_cast<std::size_t>(cap.resource);
    const auto isHeld = [&](const Probe &probe) {
        return probe.levels[resource] > cap.amount && amountsOf(probe.job)[resource] <= cap.amount;
    };
    Candidate candidate{cap};
    for (const Holder *holder : holders) {
        if (std::ranges::count_if(holder->probes, isHeld) < fewestJobsOfOneHolder)
            continue;
        ++candidate.holders;
        for (const Probe &probe : holder->probes) {
            candidate.waited.push_back(probe.job);
            if (isHeld(probe))
                candidate.held.push_back(probe.job);
        }
    }
    return candidate;
}

/// Each holder's highest level is a candidate: for all that stay within it, and for that holder alone.
void CapFinder::propose(InferredCap cap, std::vector<const Holder *> holders)
{
    const auto resource = static_cast<std::size_t>(cap.resource);
    const auto highestOf = [resource](const Holder *holder) { return holder->highest[resource]; };
    std::ranges::stable_sort(holders, std::greater(), highestOf);
    std::optional<std::int64_t> lastShared;
    for (const Holder *const &holder : holders) {
        cap.amount = highestOf(holder);
        Candidate own = candidateOf(cap, {&holder, 1});
        if (own.holders == 0)
            continue;
        const auto within = std::ranges::lower_bound(holders, cap.amount, std::greater(), highestOf);
        const std::int64_t exceptions = within - holders.begin();
        if (std::exchange(lastShared, cap.amount) != cap.amount && 2 * exceptions <= holders.end() - within) {
            Candidate shared = candidateOf(cap, {within, holders.end()});
            for (const Holder *exception : std::span(holders.begin(), within))
                shared.cap.except.push_back(m_jobs.strings[exception->name]);
            if (2 * exceptions <= shared.holders && (shared.holders > 1 || cap.holder == CapHolder::Everyone))
                m_candidates.push_back(std::move(shared));
        }
        // One job after another is a chain.
        const bool runsSeveral =
            2 * std::ranges::count_if(holder->probes, [](const Probe &probe) { return probe.levels[0] > 2; })
            > std::ssize(holder->probes);
        if (cap.holder != CapHolder::Everyone && runsSeveral) {
            own.cap.only = {m_jobs.strings[holder->name]};
            m_candidates.push_back(std::move(own));
        }
    }
}

/// The jobs that it alone would explain; none where they are too little evidence.
std::int64_t CapFinder::freshSupportOf(const Candidate &candidate) const
{
    const auto isFresh = [this](JobIndex job) { return !m_isExplained[job]; };
    std::set<Seconds> days;
    for (const JobIndex job : candidate.held | std::views::filter(isFresh))
        days.insert(m_record.startOf(job) / day);
    const std::int64_t held = std::ranges::count_if(candidate.held, isFresh);
    double share = candidate.holders > 1 ? leastShareForSeveral : leastShareForOne;
    if (candidate.holders >= manyHolders && candidate.cap.except.empty())
        share = leastShareForMany;
    const bool isEnough =
        held >= fewestJobsHeld && days.size() >= fewestDaysHeld
        && static_cast<double>(held) >= share * static_cast<double>(std::ranges::count_if(candidate.waited, isFresh));
    return isEnough ? held : 0;
}

std::string idOf(const InferredCap &cap, std::span<const InferredCap> earlier)
{
    constexpr std::array holders{"user", "account", "all"};
    constexpr std::array units{"jobs", "cores", "gpus"};
    const std::string stem = fmt::format("{}-{}", holders.at(static_cast<std::size_t>(cap.holder)),
                                         units.at(static_cast<std::size_t>(cap.resource)));
    const auto alike =
        std::ranges::count_if(earlier, [&stem](const InferredCap &other) { return other.id.starts_with(stem); });
    return alike == 0 ? stem : fmt::format("{}-{}", stem, alike + 1);
}

std::string evidenceOf(const Candidate &candidate)
{
    std::string held =
        userPlural("{} job waited at this level while there was room for it, and the level was never passed.",
                   "{} jobs waited at this level while there was room for them, and the level was never passed.",
                   candidate.held.size());
    if (candidate.holders == 1)
        return held;
    return held + " "
           + (candidate.cap.holder == CapHolder::User ? userText("They were those of {} users.", candidate.holders)
                                                      : userText("They were those of {} accounts.", candidate.holders));
}

void CapFinder::proposeAll()
{
    for (const Scope &scope : scopes) {
        if (std::ssize(m_probed) < fewestJobsHeld || !tellsJobsApart(scope.owner) || !tellsJobsApart(scope.within))
            continue;
        for (const auto &[within, holders] : holdersIn(scope)) {
            InferredCap cap{.holder = scope.holder};
            (scope.within == &JobColumns::qos ? cap.qos : cap.partition) = m_jobs.strings[within];
            if (cap.partition.find(',') != std::string::npos)
                continue;
            std::vector<const Holder *> all;
            for (const Holder &holder : holders)
                all.push_back(&holder);
            for (const CapResource resource : resources) {
                cap.resource = resource;
                propose(cap, all);
            }
        }
    }
}

std::vector<InferredCap> CapFinder::find() &&
{
    proposeAll();
    std::vector<InferredCap> caps;
    for (;;) {
        std::vector<std::int64_t> support;
        support.reserve(m_candidates.size());
        for (const Candidate &candidate : m_candidates)
            support.push_back(freshSupportOf(candidate));
        const auto best = std::ranges::max_element(support);
        if (best == support.end() || *best == 0)
            return caps;
        Candidate &chosen = m_candidates[best - support.begin()];
        for (const JobIndex job : chosen.held)
            m_isExplained[job] = true;
        chosen.cap.id = idOf(chosen.cap, caps);
        chosen.cap.evidence = evidenceOf(chosen);
        caps.push_back(chosen.cap);
    }
}

} // namespace

std::vector<InferredCap> findCaps(const Record &record, std::span<const Holes> holes)
{
    return CapFinder(record, holes).find();
}

} // namespace corehour::inference
