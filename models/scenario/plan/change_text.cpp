#include "models/scenario/plan/change_text.h"

#include "models/core/field_text.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"

namespace corehour {
namespace {

std::string nameOfReference(const Scenario &scenario, const Member &member, const std::string &id)
{
    const auto target = locate(scenario, joinPath(member.refersTo, id));
    return target ? target->owner.itemName(*target->member, *target->item) : id;
}

/// As "2 × a100, 3 × v100".
std::string summariseList(const Location &at)
{
    const Member *count = findMember(*at.member->schema, "count");
    Names parts;
    for (std::size_t index = 0; index < at.owner.itemCount(*at.member); ++index) {
        const std::string name = at.owner.itemName(*at.member, index);
        parts.push_back(count ? formatValue(*count, at.owner.item(*at.member, index).value(*count)) + " × " + name
                              : name);
    }
    return joined(parts);
}

std::string describeItem(const Scenario &scenario, const Location &item)
{
    Names values;
    for (const Member &member : *item.member->schema) {
        const std::string text =
            member.column && member.key != "name" ? displayField(scenario, {item.record(), &member}) : "";
        if (!text.empty())
            values.push_back(userText("{}: {}", member.label.text(), text));
    }
    return joined(values, "; ");
}

std::string describe(const Change &change, const Scenario &baseline, const Scenario &scenario)
{
    const auto before = locate(baseline, change.path);
    const auto after = locate(scenario, change.path);
    const std::string label = labelOfPath(before ? baseline : scenario, change.path);
    if (change.kind == ChangeKind::Remove)
        return userText("Removes {}", label);
    if (change.kind == ChangeKind::Add)
        return after && after->item ? userText("Adds {} ({})", label, describeItem(scenario, *after))
                                    : userText("Adds {}", label);
    if (!before || !after)
        return userText("Changes {}", label);
    return userText("{}: {} → {}", label, displayField(baseline, *before), displayField(scenario, *after));
}

} // namespace

std::string displayField(const Scenario &scenario, const Location &at)
{
    const Member &member = *at.member;
    if (!member.holdsValue())
        return member.type == MemberType::List ? summariseList(at) : std::string();
    Value value = at.value();
    if (const auto *money = std::get_if<Money>(&value))
        return withCurrency(formatMoney(*money), scenario.study.currency);
    if (auto *ids = std::get_if<Names>(&value); ids && !member.refersTo.empty()) {
        for (std::string &id : *ids)
            id = nameOfReference(scenario, member, id);
    } else if (auto *id = std::get_if<std::string>(&value); id && !member.refersTo.empty()) {
        *id = nameOfReference(scenario, member, *id);
    }
    return displayValue(member, value);
}

bool namesUser(const Scenario &scenario, std::string_view path)
{
    const auto parts = split(path, '.');
    const Association *association =
        parts.size() > 1 && parts[0] == "associations" ? findById(scenario.associations, parts[1]) : nullptr;
    return association && association->isUser;
}

std::vector<ChangeText> describeChanges(const Plan &plan, std::string_view optionId)
{
    const Option *option = findById(plan.options, optionId);
    if (!option)
        return {};
    const Scenario scenario = resolve(plan, optionId).scenario;
    const Scenario start = startingPointOf(plan, *option);
    std::vector<ChangeText> lines;
    for (const Change &change : option->changes) {
        if (!addsItemAt(*option, parentPath(change.path)))
            lines.push_back({change.path, describe(change, start, scenario)});
    }
    return lines;
}

} // namespace corehour
