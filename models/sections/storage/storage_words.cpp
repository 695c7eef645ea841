#include "models/sections/storage/storage_words.h"

#include "models/core/cells.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {
namespace {

std::string ageText(const PurgeRule &rule)
{
    const std::string age = formatDuration(rule.ageDays * day);
    switch (rule.clock) {
    case PurgeClock::Access:
        return userText("{} after last access", age);
    case PurgeClock::Modification:
        return userText("{} after last change", age);
    case PurgeClock::Creation:
        return userText("{} after creation", age);
    case PurgeClock::Lease:
        break;
    }
    return rule.extensions > 0 ? userText("up to {} leases of {}", rule.extensions + 1, age)
                               : userText("a lease of {}", age);
}

std::string ruleText(const PurgeRule &rule, std::span<const StorageTier> tiers)
{
    Names parts;
    if (rule.highPercent)
        parts.push_back(userText("above {}% full", formatExact(*rule.highPercent)));
    if (rule.ageDays > 0 || (!rule.highPercent && !rule.lowPercent))
        parts.push_back(ageText(rule));
    if (rule.lowPercent)
        parts.push_back(userText("down to {}%", formatExact(*rule.lowPercent)));
    if (rule.minFileGb)
        parts.push_back(userText("files from {} GB", formatExact(*rule.minFileGb)));
    if (!rule.accounts.empty())
        parts.push_back(userText("some accounts"));
    if (const auto target = std::ranges::find(tiers, rule.migrateTo, &StorageTier::id); target != tiers.end())
        parts.push_back(userText("to {}", nameOf(*target)));
    return joined(parts);
}

} // namespace

Cell asTb(double tb)
{
    constexpr double leastTb = 0.001;
    return asMeasure(tb, "TB").worded(
        userText("{} TB", tb > 0 && tb < leastTb ? '<' + formatExact(leastTb) : formatSignificant(tb)));
}

Cell asFileCount(double files)
{
    const Cell count = asNumber(std::round(files));
    return files < 1e6 ? count : count.worded(userText("{} million", formatSignificant(files / 1e6)));
}

std::string purgeText(const StorageTier &tier, std::span<const StorageTier> tiers)
{
    if (tier.kind == TierKind::NodeLocal)
        return userText("when the job ends");
    Names rules;
    for (const PurgeRule &rule : tier.purge)
        rules.push_back(ruleText(rule, tiers));
    return rules.empty() ? userText("never") : joined(rules, "; ");
}

} // namespace corehour
