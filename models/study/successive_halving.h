#pragma once

#include "models/study/evaluation.h"
#include "models/study/mix_space.h"

namespace corehour {

/// Ranks mixes on short replicas of its own, and gives more of them only to the mixes that stay ahead.
class SuccessiveHalving
{
public:
    /// The runner and the space must outlive it.
    SuccessiveHalving(TrialRunner &runner, const MixSpace &space, Situation situation, std::stop_token stop);

    /// From now on, the demand is what this mix just sustains.
    Status aimAtLimitOf(const Mix &mix);

    /// Drops the slower half, round by round, until at most so many are left. Returns them, the best first.
    Result<std::vector<Mix>> run(std::vector<Mix> field, std::size_t places, const Progress &progress,
                                 const std::function<void()> &afterRound);
    /// Those of the others that a short trial cannot rule out as equals of the leader.
    Result<std::vector<Mix>> nearlyAsGoodAs(const Mix &leader, std::vector<Mix> others, const Progress &progress);

    /// Each on as many replicas as it has run on.
    const std::map<Mix, Evaluation> &evaluations() const { return m_evaluations; }
    const Evaluation &evaluationOf(const Mix &mix) const { return m_evaluations.at(mix); }

private:
    std::vector<Replica> replicas(std::size_t count) const;
    Result<std::vector<Evaluation>> runRound(const std::vector<Mix> &field, std::size_t replicaCount,
                                             const Progress &progress);
    double paceOf(const Evaluation &evaluation) const;

    TrialRunner &m_runner;
    const MixSpace &m_space;
    Situation m_situation;
    std::stop_token m_stop;
    std::map<Mix, Evaluation> m_evaluations;
};

} // namespace corehour
