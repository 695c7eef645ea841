#include "models/formats/tender/bid_sheet.h"

#include "models/core/field_path.h"
#include "models/formats/tender/bid_answers.h"
#include "models/formats/text/whole_file.h"
#include "models/formats/text/workbook/sheet_paths.h"
#include "models/scenario/plan/empty_system.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/problems.h"

#include <set>

namespace corehour {
namespace {

constexpr std::size_t mostSheetMebibytes = 1;

/// The nodes serve every job that the baseline's nodes of their kind serve.
void addPlaceOf(const std::string &id, const Scenario &baseline, std::vector<Change> &changes)
{
    const bool hasGpus = id == bidNodeIds.back();
    std::set<std::string> partitions;
    std::set<std::string> features;
    std::set<std::string> models;
    for (const NodeGroup &group : baseline.groups) {
        const NodeType *type = findById(baseline.nodeTypes, group.type);
        if (!type || type->gpus.empty() == hasGpus)
            continue;
        partitions.insert(group.partitions.begin(), group.partitions.end());
        features.insert(group.features.begin(), group.features.end());
        for (const Gpu &gpu : type->gpus)
            models.insert(gpu.name);
    }
    models.erase("");
    if (partitions.empty() && !baseline.partitions.empty())
        partitions.insert(std::ranges::max_element(baseline.partitions, {}, &Partition::isDefault)->id);

    const std::array names{userText("Compute nodes"), userText("Large-memory nodes"), userText("GPU nodes")};
    const std::int64_t place = std::ranges::find(bidNodeIds, id) - bidNodeIds.begin();
    const std::string group = "groups." + id;
    changes.insert(changes.end(),
                   {{ChangeKind::Add, "nodeTypes." + id},
                    {ChangeKind::Set, "nodeTypes." + id + ".name", names.at(place)},
                    {ChangeKind::Add, group},
                    {ChangeKind::Set, group + ".name", names.at(place)},
                    {ChangeKind::Set, group + ".type", id},
                    {ChangeKind::Set, group + ".fabric", std::string(lastPathPart(bidFabricPath))},
                    {ChangeKind::Set, group + ".weight", 1 + place},
                    {ChangeKind::Set, group + ".partitions", Names(partitions.begin(), partitions.end())},
                    {ChangeKind::Set, group + ".features", Names(features.begin(), features.end())},
                    {ChangeKind::Set, group + ".standsInForGpus", Names(models.begin(), models.end())}});
    if (hasGpus)
        changes.push_back({ChangeKind::Add, "nodeTypes." + id + ".gpus.gpu"});
}

std::vector<Change> changesOfBid(const BidAnswers &answers, const Scenario &baseline)
{
    std::vector<Change> changes{{ChangeKind::Add, bidFabricPath},
                                {ChangeKind::Set, bidFabricPath + ".name", userText("Interconnect")},
                                {ChangeKind::Add, bidSupportPath},
                                {ChangeKind::Set, bidSupportPath + ".name", userText("The vendor's support")},
                                {ChangeKind::Set, bidSupportPath + ".kind", std::string("other")}};
    for (const std::string &id : bidNodeIds) {
        if (answers.values.contains("groups." + id + ".count"))
            addPlaceOf(id, baseline, changes);
    }
    for (const auto &[path, value] : answers.values) {
        if (const std::string item(parentPath(path)); lastPathPart(parentPath(item)) == "benchmarks")
            changes.insert(changes.end(), {{ChangeKind::Add, item},
                                           {ChangeKind::Set, item + ".class", std::string(lastPathPart(item))}});
        changes.push_back({ChangeKind::Set, path, value});
    }
    const std::string tier = "storage." + emptySystemFor(baseline).storage.front().id;
    if (answers.values.contains(tier + ".capacityTb"))
        changes.push_back({ChangeKind::Set, tier + ".fabric", std::string(lastPathPart(bidFabricPath))});
    else
        changes.push_back({ChangeKind::Remove, tier});
    return changes;
}

Result<std::string> addBid(Plan &plan, const BidAnswers &answers)
{
    Plan changed = plan;
    auto bid = std::ranges::find_if(
        changed.options, [&answers](const Option &option) { return option.isBid && option.name == answers.name; });
    if (bid == changed.options.end()) {
        addOption(changed, answers.name, 0);
        bid = std::prev(changed.options.end());
    }
    bid->isBid = true;
    bid->changes = changesOfBid(answers, plan.baseline);
    std::string id = bid->id;
    return checkRunnable(std::vector{resolve(changed, baselineId), resolve(changed, id)}).map([&] {
        plan = std::move(changed);
        return std::move(id);
    });
}

} // namespace

Result<std::string> takeBid(Plan &plan, const std::string &path, std::optional<DateOrder> dateOrder)
{
    const auto read = [&](const std::string &sheet) {
        return readWholeText(sheet, mostSheetMebibytes).and_then([&](const std::string &text) {
            return readBidAnswers(text, plan.baseline, dateOrder);
        });
    };
    return readFirstFittingSheet(path, read)
        .and_then([&plan](const BidAnswers &answers) { return addBid(plan, answers); })
        .map_error([&path](const Error &error) { return Error{error.cause, path}; });
}

} // namespace corehour
