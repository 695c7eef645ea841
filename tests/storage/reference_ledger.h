#pragma once

#include "models/scenario/storage/storage.h"

#include <map>

namespace corehour::test {

/// One tier under rules by age and leases, with a cohort for every pair of birth and last use, each stepped every day.
class ReferenceLedger
{
public:
    explicit ReferenceLedger(StorageTier tier);

    void passDay(double writtenTb);

    double heldTb() const;
    double purgedTb = 0;
    double missedTb = 0;

private:
    struct Key {
        int birth = 0;
        int use = 0;
        bool changes = false;

        auto operator<=>(const Key &) const = default;
    };

    struct Cohort {
        double wanted = 0;
        double stale = 0;
    };

    void sweep(const PurgeRule &rule);

    StorageTier m_tier;
    int m_today = 0;
    std::map<Key, Cohort> m_cohorts;
    /// By whether its uses change it.
    std::map<bool, double> m_lostWantedTb;
};

} // namespace corehour::test
