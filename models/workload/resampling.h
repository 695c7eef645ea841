#pragma once

#include "models/workload/coverage.h"
#include "models/workload/workload.h"

#include <functional>
#include <map>
#include <span>

namespace corehour {

/// The pieces of a history that are shuffled.
enum class ResamplingUnit {
    /// Each user's jobs, from a week of its own on. It needs users, and four weeks.
    UserWeeks,
    /// Everybody's jobs, a day at a time. It needs three days.
    Days,
    /// The history is too short to shuffle, so copies come with their originals.
    Nothing,
};

struct SampleRecipe {
    std::uint64_t seed = 1;
    /// The demand of each pool, as a multiple of the history's. A sample holds all the jobs of one with lower loads.
    std::vector<double> loads{1};
    /// Of a job of the history.
    std::function<std::size_t(JobIndex)> poolOf = [](JobIndex) { return 0; };
    /// The times of submission that are wanted, in order. Empty for all.
    std::vector<std::pair<Seconds, Seconds>> spans;
};

/// Jobs made from a history, on its own dates.
struct ResampledJobs {
    Workload workload;
    /// For each job, the one in the history that it copies. Nothing for a job that was added.
    std::vector<std::optional<JobIndex>> origins;
    /// For each job that was added, the place of its workload.
    std::vector<std::uint16_t> sources;
};

/// Makes the history with more or less demand. Its own jobs stay where they are. Demand grows by copies of users, in
/// the same accounts and from other weeks, and falls as users leave out some of their weeks.
class Resampler
{
public:
    /// It draws only on the time for which the history is complete. That must have jobs, and outlive this.
    explicit Resampler(const Workload &history);

    ResamplingUnit unit() const { return m_unit; }
    /// From when the history is complete until its last submission.
    Seconds span() const { return m_stretches.back().end - m_begin; }

    /// The added workloads come on top, moved by whole weeks. Each must last for span(), rounded up to whole weeks.
    ResampledJobs draw(const SampleRecipe &recipe, std::span<const Workload> added = {}) const;

private:
    struct Pick;

    Seconds pieceOf(const SampleRecipe &recipe, std::uint64_t layer, StringId user, Seconds place) const;
    bool isWanted(const SampleRecipe &recipe, Seconds submit, bool isCopy) const;
    std::map<Seconds, std::vector<Pick>> layerOf(const SampleRecipe &recipe, std::uint64_t layer) const;
    void thin(std::vector<Pick> &picks, const SampleRecipe &recipe, Seconds place) const;
    static ResampledJobs assemble(std::vector<Pick> picks, const Workload &history);
    static std::vector<Delay> delaysOf(const std::vector<Pick> &picks, const Workload &history);

    const Workload &m_history;
    Seconds m_begin = 0;
    std::vector<Stretch> m_stretches;
    ResamplingUnit m_unit = ResamplingUnit::Nothing;
    Seconds m_pieceLength = 1;
    /// The pieces that the history has whole, as they are numbered from m_begin on.
    std::vector<Seconds> m_wholePieces;
    /// By user, or under 0 where users are not told apart; then by piece.
    std::map<StringId, std::map<Seconds, std::vector<JobIndex>>> m_pieces;
};

} // namespace corehour
