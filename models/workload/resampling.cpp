#include "models/workload/resampling.h"

#include "models/core/random_stream.h"
#include "models/workload/coverage.h"
#include "models/workload/workload_builder.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace corehour {

namespace {

constexpr std::size_t fewestWeeks = 4;
constexpr std::size_t fewestDays = 3;

/// Numbered from the first stretch on, so that all keep their weekdays. One that lacks only a little, as no job came in
/// its first or last hours, counts as whole.
std::vector<Seconds> wholePieces(const std::vector<Stretch> &stretches, Seconds pieceLength)
{
    const Seconds origin = stretches.front().completeFrom();
    const Seconds slack = pieceLength / 14;
    std::vector<Seconds> pieces;
    for (const Stretch &stretch : stretches) {
        const Seconds first =
            divideRoundingUp(std::max<Seconds>(stretch.completeFrom() - slack - origin, 0), pieceLength);
        for (Seconds piece = first; piece < (stretch.end + slack - origin) / pieceLength; ++piece)
            pieces.push_back(piece);
    }
    return pieces;
}

bool hasSeveralUsers(const Workload &workload)
{
    return std::ranges::adjacent_find(workload.jobs.user, std::not_equal_to()) != workload.jobs.user.end();
}

double drawFor(const SampleRecipe &recipe, std::string_view purpose, std::initializer_list<std::uint64_t> subject)
{
    Hasher hasher;

    for (const std::uint64_t part : subject)
        hasher.add(part);
    return RandomStream(recipe.seed, purpose, hasher.result()).uniform();
}

/// Copies jobs of one workload into a builder, which numbers strings and requests in its own way.
class Copier
{
public:
    Copier(const Workload &source, WorkloadBuilder &builder)
        : m_source(source)
        , m_builder(builder)
    {
        for (const std::string &text : source.strings)
            m_strings.push_back(builder.intern(text));
        for (Request request : source.requests) {
            for (StringId *text : {&request.gpuModel, &request.features, &request.requiredHosts})
                *text = m_strings[*text];
            m_requests.push_back(builder.intern(request));
        }
    }

    /// Each layer above the first has users of its own.
    Job copyOf(JobIndex index, std::uint64_t layer) const
    {
        Job job = m_source.job(index);
        for (StringId *text : {&job.account, &job.partitions, &job.qos})
            *text = m_strings[*text];
        job.request = m_requests[job.request];
        job.user = layer == 0 || job.user == 0 ? m_strings[job.user]
                                               : m_builder.intern(nameOfCopy(m_source.strings[job.user], layer));
        job.holding =
            m_source.ranOnSite(index) ? m_builder.intern(RecordedHolding{.cores = m_source.holdingOf(index).cores}) : 0;
        // A reservation belongs to the recorded calendar, which a copy has left.
        job.reservation = layer == 0 ? m_strings[job.reservation] : 0;
        job.hosts = 0;
        if (!m_source.gaveUp(index))
            job.recordedWait = {};
        return job;
    }

private:
    const Workload &m_source;
    WorkloadBuilder &m_builder;
    std::vector<StringId> m_strings;
    std::vector<RequestIndex> m_requests;
};

} // namespace

struct Resampler::Pick {
    const Workload *source = nullptr;
    JobIndex job = 0;
    std::uint64_t layer = 0;
    /// Jobs that move together keep their arrays and dependencies.
    Seconds shift = 0;
    std::uint16_t addedFrom = 0;
    std::int64_t number = 0;

    auto identityOf(std::int64_t sourceNumber) const { return std::tuple(source, layer, shift, sourceNumber); }
    Seconds submit() const { return source->jobs.submit[job] + shift; }
};

Resampler::Resampler(const Workload &history)
    : m_history(history)
{
    m_stretches = coveredStretches(history);
    m_begin = m_stretches.front().completeFrom();
    if (wholePieces(m_stretches, week).size() >= fewestWeeks && hasSeveralUsers(history)) {
        m_unit = ResamplingUnit::UserWeeks;
        m_pieceLength = week;
    } else if (wholePieces(m_stretches, day).size() >= fewestDays) {
        m_unit = ResamplingUnit::Days;
        m_pieceLength = day;
    } else {
        m_begin = history.jobs.submit.front();
        m_pieceLength = history.jobs.submit.back() + 1 - m_begin;
    }
    m_wholePieces =
        m_unit == ResamplingUnit::Nothing ? std::vector<Seconds>{0} : wholePieces(m_stretches, m_pieceLength);
    for (JobIndex job = 0; job < history.size(); ++job) {
        const Seconds since = history.jobs.submit[job] - m_begin;
        if (since >= 0 && std::ranges::binary_search(m_wholePieces, since / m_pieceLength))
            m_pieces[m_unit == ResamplingUnit::UserWeeks ? history.jobs.user[job] : 0][since / m_pieceLength].push_back(
                job);
    }
}

/// A user's weeks follow each other, and go round. A day is any of its weekday, where the history has them all twice.
Seconds Resampler::pieceOf(const SampleRecipe &recipe, std::uint64_t layer, StringId user, Seconds place) const
{
    const auto below = [&](std::size_t count, std::uint64_t subject) {
        return static_cast<std::size_t>(drawFor(recipe, "piece", {layer, subject}) * static_cast<double>(count));
    };
    constexpr Seconds weekdays = week / day;
    const std::size_t count = m_wholePieces.size();
    if (m_unit == ResamplingUnit::UserWeeks)
        return m_wholePieces[(1 + below(count - 1, user) + place) % count];
    std::vector<Seconds> alike;
    std::ranges::copy_if(m_wholePieces, std::back_inserter(alike),
                         [place](Seconds piece) { return piece % weekdays == place % weekdays; });
    const std::vector<Seconds> &choice = count < 2 * weekdays || alike.empty() ? m_wholePieces : alike;
    return choice[below(choice.size(), place)];
}

bool Resampler::isWanted(const SampleRecipe &recipe, Seconds submit, bool isCopy) const
{
    const auto span = std::ranges::upper_bound(recipe.spans, submit, {}, &std::pair<Seconds, Seconds>::second);
    const auto stretch = std::ranges::upper_bound(m_stretches, submit, {}, &Stretch::end);
    return (recipe.spans.empty() || (span != recipe.spans.end() && span->first <= submit))
           && (!isCopy || (stretch != m_stretches.end() && stretch->begin <= submit));
}

/// One history's worth of demand, by the piece in which it comes. The first layer is the history itself.
std::map<Seconds, std::vector<Resampler::Pick>> Resampler::layerOf(const SampleRecipe &recipe,
                                                                   std::uint64_t layer) const
{
    std::map<Seconds, std::vector<Pick>> picks;
    const auto add = [&](Seconds place, const Pick &pick) {
        if (recipe.loads[recipe.poolOf(pick.job)] > static_cast<double>(layer)
            && isWanted(recipe, pick.submit(), layer > 0))
            picks[place].push_back(pick);
    };
    for (JobIndex job = 0; layer == 0 && job < m_history.size(); ++job)
        add((m_history.jobs.submit[job] - m_begin) / m_pieceLength, {&m_history, job});
    for (Seconds place = 0; layer > 0 && place * m_pieceLength < span(); ++place) {
        for (const auto &[user, pieces] : m_pieces) {
            const auto piece = pieces.find(pieceOf(recipe, layer, user, place));
            for (const JobIndex job : piece == pieces.end() ? std::span<const JobIndex>() : piece->second)
                add(place, {&m_history, job, layer, (place - piece->first) * m_pieceLength});
        }
    }
    return picks;
}

/// Keeps each pool's share of one piece's work. Users, or else jobs, stand in a random order, and the first are kept.
void Resampler::thin(std::vector<Pick> &picks, const SampleRecipe &recipe, Seconds place) const
{
    const std::uint64_t layer = picks.front().layer;
    const auto shareOf = [&](std::size_t pool) { return recipe.loads[pool] - static_cast<double>(layer); };
    const auto unitOf = [&](const Pick &pick) {
        const std::uint64_t subject =
            m_unit == ResamplingUnit::UserWeeks ? m_history.jobs.user[pick.job] : m_history.jobs.number[pick.job];
        return std::pair(recipe.poolOf(pick.job),
                         drawFor(recipe, "thinning", {layer, static_cast<std::uint64_t>(place), subject}));
    };
    std::map<std::pair<std::size_t, double>, double> work;
    std::vector<double> totals(recipe.loads.size());
    for (const Pick &pick : picks) {
        if (const std::size_t pool = recipe.poolOf(pick.job); shareOf(pool) < 1) {
            work[unitOf(pick)] += m_history.coreSecondsOf(pick.job);
            totals[pool] += m_history.coreSecondsOf(pick.job);
        }
    }
    // By pool, the draw of the last that is kept. One that straddles the share goes by chance.
    const double straddle = drawFor(recipe, "straddling", {layer, static_cast<std::uint64_t>(place)});
    std::vector<double> lastKept(totals.size(), -1);
    std::vector<double> before(totals.size());
    for (const auto &[unit, amount] : work) {
        const auto [pool, draw] = unit;
        if (std::exchange(before[pool], before[pool] + amount) + straddle * amount < shareOf(pool) * totals[pool])
            lastKept[pool] = draw;
    }
    std::erase_if(picks, [&](const Pick &pick) {
        const std::size_t pool = recipe.poolOf(pick.job);
        return shareOf(pool) < 1 && unitOf(pick).second > lastKept[pool];
    });
}

ResampledJobs Resampler::draw(const SampleRecipe &recipe, std::span<const Workload> added) const
{
    std::vector<Pick> picks;
    for (std::uint64_t layer = 0; static_cast<double>(layer) < std::ranges::max(recipe.loads); ++layer) {
        for (auto &[place, own] : layerOf(recipe, layer)) {
            thin(own, recipe, place);
            picks.insert(picks.end(), own.begin(), own.end());
        }
    }
    const Seconds weeks = divideRoundingUp(span(), week) * week;
    for (const Workload &workload : added) {
        for (JobIndex job = 0; job < workload.size(); ++job) {
            // Jobs that fall off the end come round to the beginning.
            const Seconds submit = workload.jobs.submit[job];
            const Seconds moved = m_begin + ((submit - m_begin) % weeks + weeks) % weeks;
            if (isWanted(recipe, moved, true))
                picks.push_back(
                    {&workload, job, 0, moved - submit, static_cast<std::uint16_t>(&workload - added.data())});
        }
    }
    return assemble(std::move(picks), m_history);
}

ResampledJobs Resampler::assemble(std::vector<Pick> picks, const Workload &history)
{
    // Numbered in order of submission, since the number breaks ties in the queue.
    std::ranges::stable_sort(picks, {}, &Pick::submit);
    std::map<decltype(picks.front().identityOf(0)), std::int64_t> numbers;
    for (Pick &pick : picks)
        pick.number =
            numbers.try_emplace(pick.identityOf(pick.source->jobs.number[pick.job]), numbers.size() + 1).first->second;
    std::ranges::stable_sort(picks, {}, [](const Pick &pick) {
        return std::tuple(pick.submit(), pick.number, pick.source->jobs.task[pick.job].valueOr(0));
    });

    std::map<std::int64_t, std::int64_t> throttles;
    for (const ArrayThrottle &throttle : history.throttles)
        throttles[throttle.number] = throttle.maxRunning;

    WorkloadBuilder builder;
    builder.reserve(picks.size());
    std::map<const Workload *, Copier> copiers;
    std::set<std::int64_t> throttled;
    ResampledJobs sample;
    for (const Pick &pick : picks) {
        Job job = copiers.try_emplace(pick.source, *pick.source, builder).first->second.copyOf(pick.job, pick.layer);
        const bool isRecorded = pick.source == &history;
        if (const auto throttle = throttles.find(job.number);
            isRecorded && throttle != throttles.end() && throttled.insert(pick.number).second)
            builder.addThrottle({pick.number, throttle->second});
        job.number = pick.number;
        job.submit += pick.shift;
        const JobIndex index = builder.add(job);
        sample.origins.push_back(isRecorded ? std::optional(pick.job) : std::nullopt);
        sample.sources.push_back(pick.addedFrom);
        for (const Dependency &dependency :
             std::ranges::equal_range(pick.source->dependencies, pick.job, {}, &Dependency::job)) {
            if (const auto target = numbers.find(pick.identityOf(dependency.onNumber)); target != numbers.end())
                builder.addDependency({target->second, index, dependency.kind});
        }
    }
    sample.workload = std::move(builder).finish();
    sample.workload.partitionFallback = history.partitionFallback;
    sample.workload.delays = delaysOf(picks, history);
    return sample;
}

/// A job follows the copy that moved with it. The first of a chain that the sample cuts keeps its recorded delay.
std::vector<Delay> Resampler::delaysOf(const std::vector<Pick> &picks, const Workload &history)
{
    std::vector<Delay> delays;
    for (JobIndex index = 0; index < picks.size() && !history.delays.empty(); ++index) {
        const Pick &pick = picks[index];
        const Delay *recorded = pick.source == &history ? history.delayOf(pick.job) : nullptr;
        if (!recorded)
            continue;
        Delay &delay = delays.emplace_back(Delay{index, {}, recorded->hold, recorded->isStated});
        if (!recorded->follows)
            continue;
        const auto leader = static_cast<JobIndex>(*recorded->follows);
        const auto together =
            std::ranges::equal_range(picks, history.jobs.submit[leader] + pick.shift, {}, &Pick::submit);
        const auto copy = std::ranges::find_if(together, [&](const Pick &other) {
            return other.job == leader && other.identityOf(0) == pick.identityOf(0);
        });
        if (copy != together.end())
            delay.follows = static_cast<std::int32_t>(copy - picks.begin());
    }
    return delays;
}

} // namespace corehour
