#include "app/cli/commands.h"
#include "app/terminal/output.h"
#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/scenario/plan/scenario.h"

namespace corehour::cli {
namespace {

std::string defaultText(const Location &at)
{
    const std::string text = formatValue(*at.member, at.value());
    if (text.empty())
        return at.member->whenEmpty.empty() ? "" : userText("empty: {}", at.member->whenEmpty.text());
    return at.member->unit.empty() ? text : displayValue(*at.member, at.value());
}

std::string meaning(const Member &member)
{
    Names keys;
    for (const Choice &choice : member.choices)
        keys.push_back(fmt::format("`{}`", choice.key));
    if (!keys.empty())
        return userText("{} One of {}.", member.help.text(), joined(keys));
    return member.refersTo.empty() ? member.help.text()
                                   : userText("{} Holds ids from `{}`.", member.help.text(), member.refersTo);
}

void printMember(RecordEditor owner, const Member &member, const std::string &parent)
{
    const std::string path = joinPath(parent, member.key);
    if (member.holdsValue()) {
        printLine(fmt::format("| `{}` | {} | {} | {} |", path, member.label.text(), defaultText({owner, &member}),
                              meaning(member)));
        return;
    }
    // A fresh item shows the defaults of a list's fields.
    const bool isList = member.type == MemberType::List;
    const RecordEditor record = isList ? owner.append(member, "ID") : owner.editorOf(owner.record(member));
    for (const Member &inner : record.schema())
        printMember(record, inner, isList ? joinPath(path, "ID") : path);
}

Status listFields()
{
    printLine("# Fields");
    printLine();
    printLine("Printed by `corehour-cli fields`. A path is what `edit --set` takes; `ID` stands for an item's id.");
    Scenario scenario;
    for (const Member &member : Scenario::describe()) {
        for (const std::string &line : Names{"", fmt::format("## {}", member.label.text()), "", member.help.text(), "",
                                             "| Path | Label | Default | Meaning |", "|---|---|---|---|"})
            printLine(line);
        printMember(scenario, member, {});
    }
    return {};
}

} // namespace

Command fieldsCommand()
{
    return {
        .name = "fields", .summary = "List every field's path, default and meaning, as Markdown", .run = listFields};
}

} // namespace corehour::cli
