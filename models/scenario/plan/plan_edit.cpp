#include "models/scenario/plan/plan_edit.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/provenance.h"

#include <cmath>
#include <set>

namespace corehour {
namespace {

/// Null for the baseline.
Option *optionById(Plan &plan, std::string_view optionId)
{
    const auto option = std::ranges::find(plan.options, optionId, &Option::id);
    return option == plan.options.end() ? nullptr : &*option;
}

Option *optionToEdit(Plan &plan, std::string_view optionId, std::string_view path)
{
    return isShared(path) ? nullptr : optionById(plan, optionId);
}

Status tryOut(const Plan &plan, const Option &option, const Change &change)
{
    Scenario scenario = resolve(plan, option.id).scenario;
    return apply(change, scenario);
}

/// The change that gives the field this value; none if the baseline has it already.
std::optional<Change> changeFromBaseline(const Scenario &baseline, const Change &wanted)
{
    const auto at = locate(baseline, wanted.path);
    if (at && at->value() == wanted.value)
        return std::nullopt;
    if (at && at->member->relative) {
        return Change{ChangeKind::Adjust, wanted.path,
                      std::get<std::int64_t>(wanted.value) - std::get<std::int64_t>(at->value())};
    }
    return wanted;
}

void collectIds(const Member *member, const Value &value, std::string_view listPath, std::set<std::string> &ids)
{
    if (!member || member->refersTo != listPath)
        return;
    if (const auto *names = std::get_if<Names>(&value))
        ids.insert(names->begin(), names->end());
    else if (const auto *id = std::get_if<std::string>(&value))
        ids.insert(*id);
}

/// Also the ids of removed items that something still refers to, which a new item must not inherit.
std::set<std::string> mentionedIds(const Plan &plan, std::string_view listPath)
{
    std::set<std::string> ids;
    const auto collectFromPath = [&](std::string_view path) {
        if (isWithin(path, listPath) && path.size() > listPath.size()) {
            path.remove_prefix(listPath.size() + 1);
            ids.emplace(path.substr(0, path.find('.')));
        }
    };
    forEachValue(plan.baseline, [&](const std::string &path, const Location &at) {
        collectFromPath(path);
        collectIds(at.member, at.value(), listPath, ids);
    });
    for (const Option &option : plan.options) {
        for (const Change &change : option.changes) {
            collectFromPath(change.path);
            collectIds(memberAt(Scenario::describe(), change.path), change.value, listPath, ids);
        }
    }
    return ids;
}

/// Names head the columns of a comparison, so no two may be the same.
std::string distinctName(const Plan &plan, std::string_view wanted, std::string_view ownId)
{
    std::set<std::string> taken{ownId == baselineId ? "" : plan.baselineName};
    for (const Option &option : plan.options)
        taken.insert(option.id == ownId ? "" : option.name);
    const std::string stem = trimmed(wanted).empty() ? userText("Option") : std::string(trimmed(wanted));
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = fmt::format("{} ({})", stem, number);
    return name;
}

Status dropReferences(Plan &plan, std::string_view optionId, std::string_view itemPath)
{
    Status status;
    forEachValue(resolve(plan, optionId).scenario, [&](const std::string &path, const Location &at) {
        if (!status || at.member->type != MemberType::NameList || at.member->refersTo != parentPath(itemPath))
            return;
        Names ids = std::get<Names>(at.value());
        if (ids.size() > 1 && std::erase(ids, lastPathPart(itemPath)) > 0)
            status = setValue(plan, optionId, path, ids);
    });
    return status;
}

} // namespace

Status setValue(Plan &plan, std::string_view optionId, std::string_view path, const Value &value)
{
    const Change wanted{ChangeKind::Set, std::string(path), value};
    Option *option = optionToEdit(plan, optionId, path);
    if (!option)
        return apply(wanted, plan.baseline).map([&] { forgetSources(plan, path); });

    return tryOut(plan, *option, wanted).map([&] {
        std::erase_if(option->changes, [path](const Change &change) { return change.path == path; });
        if (const auto change = changeFromBaseline(startingPointOf(plan, *option), wanted))
            option->changes.push_back(*change);
        if (addsItemAt(*option, path))
            forgetSources(plan, path);
    });
}

Status setTypedValue(Plan &plan, std::string_view optionId, std::string_view path, std::string_view text)
{
    const Member *member = memberAt(Scenario::describe(), path);
    if (!member || !member->holdsValue())
        return fail(userText("There is no field “{}”.", path));
    return parseValue(*member, text, plan.baseline.study.currency).and_then([&](const Value &value) {
        return setValue(plan, optionId, path, value);
    });
}

Result<std::string> addItem(Plan &plan, std::string_view optionId, std::string_view listPath, std::string_view name)
{
    const std::set<std::string> taken = mentionedIds(plan, listPath);
    const Change change{ChangeKind::Add, joinPath(listPath, makeId(name, [&taken](const std::string &id) {
                                                      return taken.contains(id);
                                                  }))};
    Option *option = optionToEdit(plan, optionId, listPath);
    const Status added = option ? tryOut(plan, *option, change).map([&] { option->changes.push_back(change); })
                                : apply(change, plan.baseline);
    const std::string namePath = joinPath(change.path, "name");
    const bool hasName = memberAt(Scenario::describe(), namePath) != nullptr;
    return added.and_then([&] { return hasName ? setValue(plan, optionId, namePath, std::string(name)) : Status(); })
        .map([&] { return change.path; });
}

Status removeItem(Plan &plan, std::string_view optionId, std::string_view path)
{
    const Change change{ChangeKind::Remove, std::string(path)};
    Option *option = optionToEdit(plan, optionId, path);
    if (Status removable = option ? tryOut(plan, *option, change) : apply(change, plan.baseline); !removable)
        return removable;

    if (option && !addsItemAt(*option, path)) {
        revertChanges(plan, optionId, path);
        option->changes.push_back(change);
    } else {
        revertChanges(plan, optionId, path);
        forgetSources(plan, path);
    }
    return dropReferences(plan, optionId, path);
}

std::string addOption(Plan &plan, std::string_view name, double morePercent)
{
    const auto isTaken = [&plan](const std::string &id) { return id == baselineId || findById(plan.options, id); };
    const std::string own = distinctName(plan, name, {});
    Option option{makeId(own, isTaken), own};
    // Rounding the running total keeps many small groups from all rounding the same way.
    std::int64_t nodes = 0;
    std::int64_t added = 0;
    for (const NodeGroup &group : plan.baseline.groups) {
        nodes += group.count;
        const std::int64_t step = std::llround(static_cast<double>(nodes) * morePercent / 100) - added;
        added += step;
        if (step != 0)
            option.changes.push_back({ChangeKind::Adjust, "groups." + group.id + ".count", step});
    }
    return plan.options.emplace_back(std::move(option)).id;
}

std::string addOptionMaking(Plan &plan, std::string_view name, const std::vector<Change> &changes)
{
    const auto same = std::ranges::find_if(plan.options, [&changes](const Option &option) {
        return std::ranges::is_permutation(option.changes, changes);
    });
    if (same != plan.options.end())
        return same->id;
    std::string id = addOption(plan, name, 0);
    plan.options.back().changes = changes;
    return id;
}

void removeOption(Plan &plan, std::string_view optionId)
{
    if (const Option *option = optionById(plan, optionId)) {
        for (const Change &change : option->changes) {
            if (change.kind == ChangeKind::Add)
                forgetSources(plan, change.path);
        }
        plan.options.erase(plan.options.begin() + (option - plan.options.data()));
    }
}

void renameOption(Plan &plan, std::string_view optionId, std::string_view name)
{
    Option *option = optionById(plan, optionId);
    (option ? option->name : plan.baselineName) = distinctName(plan, name, optionId);
}

void redirectPartition(Plan &plan, const std::string &formerName, std::string_view heirId)
{
    for (Partition &partition : plan.baseline.partitions) {
        std::erase(partition.formerNames, formerName);
        if (partition.id == heirId)
            partition.formerNames.push_back(formerName);
    }
}

void revertChanges(Plan &plan, std::string_view optionId, std::string_view path)
{
    if (Option *option = optionById(plan, optionId)) {
        const std::string ancestor(path); // The path may live in one of the changes being erased.
        std::erase_if(option->changes, [&ancestor](const Change &change) { return isWithin(change.path, ancestor); });
    }
}

void addPlannedDemand(Plan &plan, std::string_view name, double hoursPerYear, bool usesGpus, std::optional<Date> from)
{
    const Scenario &site = plan.baseline;
    const auto partition = std::ranges::max_element(site.partitions, {}, [&](const Partition &each) {
        const Totals totals = totalsOf(nodesIn(site, each), site);
        return std::tuple(!each.isHidden && each.allowedAccounts.empty(), usesGpus ? totals.gpus : totals.cores,
                          each.isDefault);
    });
    const std::string partitionId = partition == site.partitions.end() ? "" : partition->id;
    std::ignore = addItem(plan, baselineId, "demand.planned", name);
    PlannedDemand &demand = plan.baseline.demand.planned.back();
    demand.from = from;
    demand.partition = partitionId;
    demand.hoursPerYear = hoursPerYear;
    demand.gpus = usesGpus ? 1 : 0;
}

} // namespace corehour
