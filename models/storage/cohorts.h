#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <optional>

namespace corehour::ledger {

/// Counted from the day on which a ledger starts.
using Day = std::int32_t;

/// In TB.
struct Volume {
    double wanted = 0;
    double stale = 0;

    double total() const { return wanted + stale; }

    Volume &operator+=(const Volume &other)
    {
        wanted += other.wanted;
        stale += other.stale;
        return *this;
    }
};

/// The shares of wanted data to which something happens in a day.
struct DailyRates {
    /// It is wanted no longer.
    double ending = 0;
    /// Of that, its owners delete this much.
    double tidying = 0;
    /// Of the rest, this much is used, and so stamped anew.
    double renewal = 0;
};

/// Some of the data that was stamped between two days, both included.
struct Selection {
    Day first = std::numeric_limits<Day>::min();
    Day last = std::numeric_limits<Day>::max();
    double share = 1;
    bool sparesWanted = false;
};

/// Cohorts of like data, one for each day's stamp. All of them decay alike, so a day costs the same however many there
/// are: only the totals are stepped, and a cohort is worked out in closed form when a sweep reaches it.
class Cohorts
{
public:
    explicit Cohorts(DailyRates rates);

    const Volume &held() const { return m_held; }
    std::optional<Day> oldest() const;

    /// Ends the day before `today`, and returns what owners deleted in it.
    double passDay(Day today);
    /// The stamp may not be earlier than any other.
    void add(Day stamp, Volume amount, Day today);
    /// The stamp may not be later than any other.
    void addOldest(Day stamp, double staleTb, Day today);

    double tbUpTo(Day last, Day today) const;
    Volume take(const Selection &selection, Day today);

private:
    struct Cohort {
        Day stamp = 0;
        Day asOf = 0;
        Volume held;
    };

    Volume heldIn(const Cohort &cohort, Day today) const;
    void append(Day stamp, Volume amount, Day today);

    DailyRates m_rates;
    std::deque<Cohort> m_cohorts;
    Volume m_held;
};

} // namespace corehour::ledger
