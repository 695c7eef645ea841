#pragma once

#include "models/workload/workload.h"

#include <map>
#include <span>

namespace corehour {

/// The pieces of a history that are shuffled.
enum class ResamplingUnit {
    /// Each user's jobs, from a week of its own on. It needs users, and four weeks.
    UserWeeks,
    /// Everybody's jobs, a day at a time. It needs three days.
    Days,
    /// The history is too short to shuffle, so every sample is the same.
    Nothing,
};

struct SampleRecipe {
    std::uint64_t seed = 1;
    std::uint64_t number = 0;
    /// The demand, as a multiple of the history's. A sample holds all the jobs of one with a lower load.
    double load = 1;
    Seconds length = 4 * week;
};

/// Jobs made from a history, which begin when it does.
struct ResampledJobs {
    Workload workload;
    /// For each job, the one in the history that it copies. Nothing for a job that was added.
    std::vector<std::optional<JobIndex>> origins;
};

/// Makes workloads that a site might as well have had. Demand grows by copies of users, in the same accounts.
class Resampler
{
public:
    /// It draws only on the time for which the history is complete. That must have jobs, and outlive this.
    explicit Resampler(const Workload &history);

    ResamplingUnit unit() const { return m_unit; }
    Seconds begin() const { return m_begin; }
    /// Of the time that it draws on.
    Seconds length() const { return m_length; }

    /// The added workloads come on top, moved by whole weeks to begin in the sample's first.
    ResampledJobs draw(const SampleRecipe &recipe, std::span<const Workload> added = {}) const;

private:
    struct Pick;

    Seconds pieceOf(const SampleRecipe &recipe, std::uint64_t layer, StringId user, Seconds place) const;
    void pickLayer(const SampleRecipe &recipe, std::uint64_t layer, std::vector<Pick> &picks) const;
    static ResampledJobs assemble(std::vector<Pick> picks, const Workload &history);
    static std::vector<Delay> delaysOf(const std::vector<Pick> &picks, const Workload &history);

    const Workload &m_history;
    Seconds m_begin = 0;
    Seconds m_length = 0;
    ResamplingUnit m_unit = ResamplingUnit::Nothing;
    Seconds m_pieceLength = 1;
    /// The pieces that the history has whole, as they are numbered from m_begin on.
    std::vector<Seconds> m_wholePieces;
    /// By user, or under 0 where users are not told apart; then by piece.
    std::map<StringId, std::map<Seconds, std::vector<JobIndex>>> m_pieces;
};

} // namespace corehour
