#include "models/sections/words/hardware_words.h"

#include "models/core/cells.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/service_life.h"

namespace corehour {
namespace {

std::string contentsOf(const NodeType &type)
{
    if (type.gpus.empty()) {
        const std::string cores = userPlural("{} core", "{} cores", type.cores / type.threadsPerCore);
        return type.memoryMib > 1 ? userText("{} and {} of memory", cores, formatRoughMemory(type.memoryMib)) : cores;
    }
    Names gpus;
    for (const Gpu &gpu : type.gpus) {
        std::string model = gpu.name;
        std::ranges::transform(model, model.begin(),
                               [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
        if (model.empty())
            gpus.push_back(gpu.count == 1 ? userText("one GPU") : userText("{} GPUs", countInWords(gpu.count)));
        else
            gpus.push_back(gpu.count == 1 ? userText("one {} GPU", model)
                                          : userText("{} {} GPUs", countInWords(gpu.count), model));
    }
    return listInWords(gpus);
}

} // namespace

std::string countInWords(std::int64_t count)
{
    constexpr std::array words{Phrase("one"), Phrase("two"),   Phrase("three"), Phrase("four"), Phrase("five"),
                               Phrase("six"), Phrase("seven"), Phrase("eight"), Phrase("nine"), Phrase("ten")};
    return count >= 1 && count <= std::ssize(words) ? words.at(count - 1).text() : formatCount(count);
}

std::string serversInWords(std::int64_t count, const NodeType &type)
{
    return count == 1 ? userText("one server with {}", contentsOf(type))
                      : userText("{} servers with {} each", countInWords(count), contentsOf(type));
}

std::string plannedDemandInWords(const PlannedDemand &demand, const Study &study)
{
    const Date from = demand.from.value_or(study.firstDay());
    const Cell hours =
        asNumber(demand.runningOn(from) * (demand.gpus > 0 ? demand.gpus : demand.cores) * toHours(year), 2);
    return demand.gpus > 0
               ? userText("“{}” adds {} GPU-hours a year from {}.", nameOf(demand), hours, formatMonth(from))
               : userText("“{}” adds {} core-hours a year from {}.", nameOf(demand), hours, formatMonth(from));
}

std::string listInWords(Names items)
{
    if (items.size() < 2)
        return joined(items);
    const std::string last = items.back();
    items.pop_back();
    return userText("{} and {}", joined(items), last);
}

std::vector<NodeChange> nodeChangesOf(const Outcome &outcome)
{
    const Scenario &design = outcome.design.scenario;
    std::vector<NodeChange> changes;
    for (const NodeEvent &event : outcome.cost.capacity.events) {
        const NodeGroup *group = findById(design.groups, event.groupId);
        const bool goes = event.kind == NodeEvent::Kind::Retire;
        const bool isReplacement =
            group->isRefreshed && (goes || retirementOf(*group, design).value_or(design.study.endDay()) <= event.date);
        if ((!goes && event.kind != NodeEvent::Kind::Bought) || isReplacement)
            continue;
        const std::int64_t nodes = goes ? -event.size.nodes : event.size.nodes;
        if (!changes.empty() && changes.back().group == group && changes.back().date == event.date)
            changes.back().nodes += nodes;
        else
            changes.push_back({event.date, group, &typeOf(*group, design), nodes});
    }
    return changes;
}

std::vector<NodeChange> nodeChangesBeyond(const Outcome &outcome, const Outcome &baseline)
{
    std::vector<NodeChange> changes = nodeChangesOf(outcome);
    for (const NodeChange &anyway : nodeChangesOf(baseline)) {
        for (NodeChange &change : changes) {
            if (change.group->id == anyway.group->id && change.date == anyway.date)
                change.nodes = change.nodes > 0 ? std::max<std::int64_t>(change.nodes - anyway.nodes, 0) : 0;
        }
    }
    std::erase_if(changes, [](const NodeChange &change) { return change.nodes == 0; });
    return changes;
}

} // namespace corehour
