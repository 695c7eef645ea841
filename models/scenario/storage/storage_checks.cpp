#include "models/scenario/storage/storage_checks.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"
#include "models/scenario/storage/storage_sizing.h"

#include <set>

namespace corehour {
namespace {

/// The names along a chain of migrations from the tier to the goal; empty if there is none.
Names migrationPath(const Scenario &scenario, const std::string &from, const std::string &goal,
                    std::set<std::string> &seen)
{
    const StorageTier *tier = findById(scenario.storage, from);
    if (from.empty() || !tier || !seen.insert(from).second)
        return {};
    if (from == goal)
        return {nameOf(*tier)};
    for (const PurgeRule &rule : tier->purge) {
        if (Names path = migrationPath(scenario, rule.migrateTo, goal, seen); !path.empty()) {
            path.insert(path.begin(), nameOf(*tier));
            return path;
        }
    }
    return {};
}

void checkMigration(const Scenario &scenario, const StorageTier &tier, const PurgeRule &rule, const std::string &path,
                    ProblemLog &log)
{
    std::set<std::string> seen;
    const StorageTier *target = findById(scenario.storage, rule.migrateTo);
    if (const Names circle = migrationPath(scenario, rule.migrateTo, tier.id, seen); !circle.empty())
        log.block(path, userText("Data would migrate in a circle: {} → {}.", nameOf(tier), joined(circle, " → ")));
    else if (target && target->kind == TierKind::NodeLocal)
        log.block(path, userText("{} is node-local, and keeps nothing after a job.", nameOf(*target)));
}

void checkRule(const PurgeRule &rule, const std::string &path, ProblemLog &log)
{
    const bool isLease = rule.clock == PurgeClock::Lease;
    if (rule.lowPercent && rule.highPercent && *rule.lowPercent > *rule.highPercent) {
        log.block(path + ".low", userText("The low watermark, {}%, is above the high one, {}%.",
                                          formatSignificant(*rule.lowPercent), formatSignificant(*rule.highPercent)));
    }
    if (isLease && (rule.highPercent || rule.lowPercent)) {
        log.block(path + (rule.highPercent ? ".high" : ".low"),
                  userText("A lease ends however full the tier is. Give the watermarks a rule of their own."));
    }
    if (isLease && rule.ageDays == 0)
        log.block(path + ".age", userText("A lease needs a term of at least a day."));
    if (!isLease && rule.extensions > 0)
        log.warn(path + ".extensions", userText("Only a lease can be extended, so this has no effect."));
    if (rule.exemptPercent == 100)
        log.warn(path + ".exempt", userText("All data is exempt, so the rule purges nothing."));
}

/// Only where the rule alone decides. Re-reading can make data stay longer still.
void checkRoomForAge(const StorageTier &tier, const std::string &path, ProblemLog &log)
{
    if (!tier.keptPerDayTb || tier.purge.size() != 1 || tier.life.tidiedPercent > 0)
        return;
    const PurgeRule &rule = tier.purge.front();
    const double neededTb = *tier.keptPerDayTb * (rule.ageDays + rule.graceDays);
    if (neededTb > tier.capacityTb) {
        log.warn(path + ".purge." + rule.id + ".age",
                 userText("At this age the tier must hold {} TB or more, but it has {} TB.",
                          formatSignificant(neededTb), formatSignificant(tier.capacityTb)));
    }
}

void checkLocalTier(const Scenario &scenario, const StorageTier &tier, const std::string &path, ProblemLog &log)
{
    double offeredTb = 0;
    for (const NodeGroup &group : scenario.groups) {
        if (const NodeType *type = findById(scenario.nodeTypes, group.type))
            offeredTb += group.count * type->localScratchGb / 1000;
    }
    if (offeredTb > tier.capacityTb * 1.001) {
        log.warn(path + ".capacityTb", userText("The node types offer {} TB of local scratch, which is more than this.",
                                                formatSignificant(offeredTb)));
    }
    if (!tier.purge.empty())
        log.warn(path + ".purge", userText("A node-local tier keeps nothing after a job, so these have no effect."));
}

void checkTier(const Scenario &scenario, const StorageTier &tier, ProblemLog &log)
{
    const std::string path = "storage." + tier.id;
    if (!footprintOf(tier).watts)
        log.needPower(tier.wattsPerTb, path + ".wattsPerTb");
    if (const double limitTb = limitsOf(tier).tb; tier.usedTb > limitTb) {
        log.warn(path + ".usedTb",
                 limitTb < tier.capacityTb
                     ? userText("This is more than all quotas allow, {} TB.", formatSignificant(limitTb))
                     : userText("This is more than the tier's {} TB.", formatSignificant(limitTb)));
    }
    if (tier.pricePerGbPerS && !tier.bandwidthGbPerS)
        log.warn(path + ".bandwidth", userText("Bandwidth has a price, but none is given, so none is bought."));
    if (tier.kind == TierKind::NodeLocal)
        checkLocalTier(scenario, tier, path, log);
    if (tier.kind == TierKind::Home && std::ranges::count(tier.purge, "", &PurgeRule::migrateTo) > 0)
        log.warn(path + ".purge", userText("These rules delete files from users' homes."));
    checkRoomForAge(tier, path, log);
    for (const PurgeRule &rule : tier.purge) {
        checkRule(rule, path + ".purge." + rule.id, log);
        checkMigration(scenario, tier, rule, path + ".purge." + rule.id + ".migrateTo", log);
    }
}

void checkUse(const Scenario &scenario, const JobClass &jobClass, ProblemLog &log)
{
    const StorageTier *tier = findById(scenario.storage, jobClass.data.tier);
    if (!tier)
        return;
    const std::string path = "jobClasses." + jobClass.id + ".data.tier";
    if (tier->kind == TierKind::Archive)
        log.block(path, userText("{} is an archive, on which jobs cannot work.", nameOf(*tier)));
    else if (tier->capacityTb == 0 && tier->kind != TierKind::NodeLocal)
        log.warn(path, userText("{} has no capacity, so these jobs can never run.", nameOf(*tier)));
}

void checkAttachment(const Scenario &scenario, const StorageTier &tier, ProblemLog &log)
{
    const Fabric *fabric = findById(scenario.fabrics, tier.fabric);
    const auto isLinked = [&tier](const NodeGroup &group) {
        return group.fabric == tier.fabric || std::ranges::count(group.otherFabrics, tier.fabric) > 0;
    };
    if (fabric && std::ranges::none_of(scenario.groups, isLinked)) {
        log.warn(
            "storage." + tier.id + ".fabric",
            userText("No node has a link to {}, so each is taken to reach the tier over its own.", nameOf(*fabric)));
    }
}

} // namespace

void checkStorage(const Scenario &scenario, ProblemLog &log)
{
    std::size_t rules = 0;
    for (const StorageTier &tier : scenario.storage)
        rules += tier.purge.size();
    if (rules > mostPurgeRules) {
        log.block("storage",
                  userText("There are {} purge rules, and at most {} can be followed.", rules, mostPurgeRules));
        return;
    }
    for (const StorageTier &tier : scenario.storage) {
        checkTier(scenario, tier, log);
        checkAttachment(scenario, tier, log);
    }
    for (const JobClass &jobClass : scenario.jobClasses)
        checkUse(scenario, jobClass, log);
}

} // namespace corehour
