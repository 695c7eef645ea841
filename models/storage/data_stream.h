#pragma once

#include "models/storage/cohorts.h"

#include <vector>

namespace corehour::ledger {

/// Data has two ages. The time since it was modified is one or the other, as its uses change it or not.
enum class Since { Birth, Use };

/// Like data on one tier, which the same rules reach.
///
/// Where the rules ask for only one of its ages, it is one set of cohorts stamped by that. Where they ask for both, it
/// is a set for each generation, stamped by use, and a generation counts as born on its middle day.
class DataStream
{
public:
    /// With no renewal, stamps are births. Without `generationDays` there is one set.
    DataStream(DailyRates rates, std::optional<Day> generationDays);

    double heldTb() const;
    std::optional<Day> oldest(Since since) const;

    /// Ends the day before `today`, and returns what owners deleted in it.
    double passDay(Day today);
    void add(Day birth, Volume amount, Day today);
    /// Born and last used before all else.
    void addOldest(Day birth, double staleTb, Day today);

    double tbUpTo(Since since, Day last, Day today) const;
    Volume take(Since since, const Selection &selection, Day today);

private:
    struct Generation {
        Day firstBirth = 0;
        Day lastBirth = 0;
        Cohorts cohorts;

        Day birth() const { return firstBirth + (lastBirth - firstBirth) / 2; }
    };

    bool goesByGeneration(Since since) const { return since == Since::Birth && m_generationDays; }

    DailyRates m_rates;
    std::optional<Day> m_generationDays;
    /// Oldest first, and none is empty.
    std::vector<Generation> m_generations;
};

} // namespace corehour::ledger
