#pragma once

#include "models/scheduler/cluster/resources.h"
#include "models/storage/inflow.h"

namespace corehour::engine {

/// How full the tiers are in the course of a replay, whose days begin at its first submission.
///
/// Running jobs write at a steady rate, and finish even if their tier fills. Other data arrives only while there is
/// room.
class TierSpace
{
public:
    TierSpace(const Scenario &scenario, ledger::Inflow inflow, ledger::StorageLedger ledger, Seconds origin);

    bool isFull(ledger::TierIndex tier) const { return m_tiers[tier].isFull; }
    /// Returns whether a tier that jobs use was full and now has room.
    bool advance(Seconds now);
    /// The earliest that this can happen; `never` if no sweep or deletion will ever make room.
    Seconds nextRoom() const;

    /// Spreads a job's data over its run.
    void beginWriting(std::size_t source, double tbPerSecond);
    void endWriting(std::size_t source, double tbPerSecond);

private:
    struct Tier {
        bool isUsedByJobs = false;
        bool isFull = false;
        /// With what has been written since midnight.
        ledger::Fill fill;
        Seconds nextRoom = never;
    };

    struct Writers {
        std::int64_t jobs = 0;
        double tbPerSecond = 0;
    };

    Seconds midnightOf(ledger::Day index) const { return m_origin + index * day; }
    void write(Seconds duration);
    void write(std::size_t source, double tb);
    void passMidnight();
    Seconds findRoom(ledger::TierIndex tier) const;

    ledger::Inflow m_inflow;
    ledger::StorageLedger m_ledger;
    ledger::Day m_settlingDays;
    Seconds m_origin;
    Seconds m_now;
    Seconds m_lastStart;
    std::vector<Tier> m_tiers;
    /// These two are by source.
    std::vector<Writers> m_writers;
    std::vector<double> m_writtenTodayTb;
};

} // namespace corehour::engine
