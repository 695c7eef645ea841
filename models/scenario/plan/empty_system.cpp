#include "models/scenario/plan/empty_system.h"

#include "models/core/field_path.h"

namespace corehour {
namespace {

StorageTier rulesOf(const StorageTier &old)
{
    StorageTier tier{.id = old.id, .name = old.name, .kind = old.kind, .capacityTb = 0};
    tier.missedTolerancePercent = old.missedTolerancePercent;
    tier.keptPerDayTb = old.keptPerDayTb;
    tier.life = old.life;
    tier.purge = old.purge;
    return tier;
}

void forgetMissingItems(Scenario &scenario)
{
    forEachValue(scenario, [&scenario](const std::string &, const Location &at) {
        const std::string_view list = at.member->refersTo;
        if (list == "groups" || list == "nodeTypes" || list == "fabrics" || list == "storage")
            RecordEditor(scenario).editorOf(at.owner).set(
                *at.member, at.member->type == MemberType::NameList ? Value(Names()) : Value(std::string()));
    });
}

} // namespace

const StorageTier *scratchOf(const Scenario &scenario)
{
    const auto tier = std::ranges::find_if(scenario.storage, [](const StorageTier &each) {
        return each.kind == TierKind::Scratch || each.kind == TierKind::Flash;
    });
    return tier == scenario.storage.end() ? nullptr : &*tier;
}

Scenario emptySystemFor(Scenario baseline)
{
    const StorageTier *scratch = scratchOf(baseline);
    const StorageTier tier = rulesOf(scratch ? *scratch : StorageTier{.id = "scratch"});
    const std::vector<JobClass> classes = baseline.jobClasses;

    baseline.isBid = true;
    baseline.nodeTypes.clear();
    baseline.groups.clear();
    baseline.fabrics.clear();
    baseline.serviceNodes.clear();
    baseline.storage = {tier};
    baseline.reservations.clear();
    baseline.scheduling.topology.clear();
    baseline.facility.hplTflops.reset();
    std::erase_if(baseline.inferred.stops, [](const Stop &stop) { return !stop.group.empty(); });
    for (Partition &partition : baseline.partitions)
        partition.rates.clear();
    forgetMissingItems(baseline);
    for (std::size_t index = 0; index < classes.size(); ++index)
        baseline.jobClasses[index].data.tier = classes[index].data.tier.empty() ? "" : tier.id;
    return baseline;
}

} // namespace corehour
