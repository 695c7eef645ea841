#pragma once

#include "models/scenario/storage/storage.h"
#include "models/storage/data_stream.h"

#include <span>

namespace corehour::ledger {

using TierIndex = std::size_t;
/// A bit for each of the PurgeRules.
using RuleSet = std::uint64_t;

std::optional<TierIndex> findTier(std::span<const StorageTier> tiers, std::string_view id);

/// The share of the bytes, and of the files, that lie in files of at least some size.
struct LargeShare {
    double bytes = 1;
    double files = 1;
};

/// File sizes are log-normal.
LargeShare shareInFilesFrom(double gb, const DataLife &life);

/// The part of some data that the same rules reach, wherever it migrates.
struct Portion {
    RuleSet rules = 0;
    bool changesWhenUsed = false;
    double share = 0;
    double filesPerTb = 0;
};

/// The purge rules of all tiers, numbered, and which data each reaches.
class PurgeRules
{
public:
    struct Rule : PurgeRule {
        RuleSet bit = 0;
        TierIndex tier = 0;
        std::optional<TierIndex> target;

        Since since(const Portion &portion) const;
    };

    /// Rules beyond `mostPurgeRules` are left out.
    explicit PurgeRules(std::span<const StorageTier> tiers);

    const std::vector<Rule> &rules() const { return m_rules; }
    /// The tier itself, and then all that its data can migrate to.
    std::vector<TierIndex> reachOf(TierIndex tier) const;
    /// Data of no known account has an empty name.
    RuleSet rulesFor(std::string_view account) const;
    /// Splits what is written to a tier by file size, exemption and whether uses change it. The shares sum to 1.
    std::vector<Portion> split(TierIndex tier, const DataLife &life, RuleSet accountRules) const;
    /// An empty stream that keeps the ages which the tier's rules ask of the portion.
    DataStream streamFor(TierIndex tier, const Portion &portion, DailyRates rates) const;

private:
    template <typename Test>
    RuleSet rulesWhere(Test test) const;

    std::vector<Rule> m_rules;
};

} // namespace corehour::ledger
