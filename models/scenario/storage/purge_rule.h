#pragma once

#include "models/core/schema.h"

namespace corehour {

/// In all tiers together.
constexpr std::size_t mostPurgeRules = 64;

/// What a rule counts the age of data from.
enum class PurgeClock { Access, Modification, Creation, Lease };

/// One way in which data leaves a tier against its owner's will. Data goes by whichever rule reaches it first.
struct PurgeRule {
    std::string id;
    std::string name;
    PurgeClock clock = PurgeClock::Access;
    /// Of a lease, its term.
    int ageDays = 30;
    int sweepDays = 1;
    int graceDays = 0;
    int extensions = 0;
    std::optional<double> highPercent;
    std::optional<double> lowPercent;
    std::optional<double> minFileGb;
    /// This and the exempt ones are names as the jobs give them, where * stands for any text.
    Names accounts;
    Names exemptAccounts;
    double exemptPercent = 0;
    /// The id of a tier; empty to delete.
    std::string migrateTo;

    /// The age beyond which no data escapes the rule.
    int longestStayDays() const { return ageDays * (clock == PurgeClock::Lease ? extensions + 1 : 1) + graceDays; }

    static const Schema &describe();
    bool operator==(const PurgeRule &) const = default;
};

} // namespace corehour
