#include "models/scenario/plan/plan.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/scenario/plan/empty_system.h"

namespace corehour {
namespace {

tl::unexpected<Error> missing(std::string_view path)
{
    return fail(userText("The design has no “{}”.", path));
}

Status applyAdd(std::string_view path, RecordEditor root)
{
    const auto list = locate(root, parentPath(path));
    if (!list || list->item || list->member->type != MemberType::List)
        return missing(parentPath(path));
    const std::string_view id = lastPathPart(path);
    if (!isValidId(id))
        return fail(userText("“{}” is not an id: use letters, digits, dashes and underscores.", id));
    if (list->owner.findItem(*list->member, id))
        return fail(userText("The design already has “{}”.", path));
    root.editorOf(list->owner).append(*list->member, id);
    return {};
}

Status applyValue(const Change &change, const Location &at, RecordEditor root)
{
    if (!at.member->holdsValue())
        return fail(userText("“{}” is not a single value.", change.path));
    Value value = change.value;
    if (change.kind == ChangeKind::Adjust) {
        const auto *step = std::get_if<std::int64_t>(&change.value);
        if (!at.member->relative || !step || std::abs(static_cast<double>(*step)) > at.member->max)
            return fail(userText("“{}” cannot be changed by this amount.", change.path));
        value = std::get<std::int64_t>(at.value()) + *step;
    }
    return checkValue(*at.member, value).map([&] { root.editorOf(at.owner).set(*at.member, value); });
}

} // namespace

Status apply(const Change &change, Scenario &scenario)
{
    const RecordEditor root(scenario);
    if (change.kind == ChangeKind::Add)
        return applyAdd(change.path, root);
    const auto at = locate(root, change.path);
    if (!at)
        return missing(change.path);
    if (change.kind != ChangeKind::Remove)
        return applyValue(change, *at, root);
    if (!at->item)
        return fail(userText("“{}” is not an item of a list.", change.path));
    root.editorOf(at->owner).erase(*at->member, *at->item);
    return {};
}

Scenario startingPointOf(const Plan &plan, const Option &option)
{
    return option.isBid ? emptySystemFor(plan.baseline) : plan.baseline;
}

Design resolve(const Plan &plan, std::string_view optionId)
{
    const Option *option = findById(plan.options, optionId);
    if (!option)
        return {baselineId, plan.baselineName, plan.baseline};
    Design design{option->id, nameOf(*option), startingPointOf(plan, *option)};
    for (const Change &change : option->changes) {
        if (isShared(change.path))
            design.brokenChanges.emplace_back(change.path, userText("“{}” is the same in every option.", change.path));
        else if (const Status applied = apply(change, design.scenario); !applied)
            design.brokenChanges.emplace_back(change.path, applied.error().cause);
    }
    return design;
}

std::vector<Design> resolveAll(const Plan &plan)
{
    std::vector<Design> designs{resolve(plan, baselineId)};
    for (const Option &option : plan.options)
        designs.push_back(resolve(plan, option.id));
    return designs;
}

Result<std::string> findOption(const Plan &plan, std::string_view idOrName)
{
    if (idOrName == baselineId || idOrName == plan.baselineName)
        return baselineId;
    Names ids{baselineId};
    for (const Option &option : plan.options) {
        if (option.id == idOrName || option.name == idOrName)
            return option.id;
        ids.push_back(option.id);
    }
    return fail(userText("There is no option “{}”. The project has: {}.", idOrName, joined(ids)));
}

bool addsItemAt(const Option &option, std::string_view path)
{
    return std::ranges::any_of(option.changes, [path](const Change &change) {
        return change.kind == ChangeKind::Add && isWithin(path, change.path);
    });
}

bool changesPath(const Plan &plan, std::string_view optionId, std::string_view path)
{
    const Option *option = findById(plan.options, optionId);
    return option && std::ranges::any_of(option->changes, [path](const Change &change) {
               return isWithin(change.path, path);
           });
}

bool isShared(std::string_view path)
{
    for (; !path.empty(); path = parentPath(path)) {
        if (const Member *member = memberAt(Scenario::describe(), path); member && member->shared)
            return true;
    }
    return false;
}

} // namespace corehour
