#pragma once

#include "models/scenario/plan/plan.h"

#include <map>

namespace corehour {

/// How many packs of each candidate are bought.
using Mix = std::vector<int>;

/// The purchases that a search brief allows. Not for several threads, except design().
class MixSpace
{
public:
    struct Candidate {
        std::string groupId;
        /// Of its node type, or of its group where two candidates have one type.
        std::string name;
        int packSize = 1;
        /// Of its nodes alone.
        Money packPrice;
    };

    /// Fails if there is no budget, no candidate, or one without a price.
    static Result<MixSpace> make(const Scenario &baseline);

    const std::vector<Candidate> &candidates() const { return m_candidates; }
    Money budget() const { return m_budget; }
    Mix nothing() const { return Mix(m_candidates.size()); }

    /// As "12 × CPU 2026 + 3 × H200", or "Nothing".
    std::string nameOf(const Mix &mix) const;
    std::vector<Change> changesFor(const Mix &mix) const;
    Scenario design(const Mix &mix) const;

    /// With interconnect, storage, fees and installation. The mix must fit.
    Money priceOf(const Mix &mix) { return *examine(mix).price; }
    /// Whether it is within the room's limits, its interconnects' and the budget, which may be lower than the brief's.
    bool fits(const Mix &mix, Money budget);
    /// What keeps a mix that fits from growing, in a sentence or two for each limit that does.
    Names limitsOn(const Mix &mix);

    /// The largest mix whose spending is shared among the candidates in about these proportions, and to which no pack
    /// can be added.
    Mix fill(const std::vector<double> &shares, Money budget);
    std::vector<double> spendingOf(const Mix &mix) const;
    /// About so many full mixes, spread evenly.
    std::vector<Mix> spread(std::size_t count, Money budget);
    /// The full mixes that trade about this part of the budget, and at least one pack, for another candidate.
    std::vector<Mix> neighbours(const Mix &mix, double part, Money budget);
    /// Every mix that fits; nothing if there are more than so many.
    std::optional<std::vector<Mix>> all(std::size_t most, Money budget);

private:
    struct Examination {
        std::optional<Money> price;
        /// Other than the budget.
        Names obstacles;
    };

    MixSpace(const Scenario &baseline, std::vector<Candidate> candidates);

    Scenario applied(const Mix &mix, Scenario scenario) const;
    const Examination &examine(const Mix &mix);
    bool canGrow(Mix mix, std::size_t candidate, Money budget);
    Mix grown(Mix mix, std::size_t candidate, Money budget);

    Scenario m_baseline;
    /// Without the accounts, which cost time to copy and nothing to buy.
    Scenario m_hardware;
    std::vector<Candidate> m_candidates;
    Money m_budget;
    std::map<Mix, Examination> m_examined;
};

} // namespace corehour
