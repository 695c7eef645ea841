#include "models/sections/design/design_tables.h"

#include "models/core/field_path.h"
#include "models/core/user_text.h"
#include "models/scenario/plan/change_text.h"
#include "models/sections/words/wording.h"

#include <map>
#include <set>

namespace corehour {

namespace {

/// The path of the outermost item on the way to this field that the scenario lacks; else the field's own.
std::string firstMissing(const Scenario &scenario, std::string_view path)
{
    while (!locate(scenario, parentPath(path)) && !parentPath(path).empty())
        path = parentPath(path);
    return std::string(path);
}

Cell cellFor(const Scenario &scenario, const std::string &path)
{
    const auto at = locate(scenario, path);
    if (!at)
        return noFigure;
    if (!at->item)
        return fieldCell(scenario, path);
    const std::string count = joinPath(path, "count");
    return locate(scenario, count) ? fieldCell(scenario, count) : userText("yes");
}

} // namespace

Table differenceTable(std::span<const Design> designs)
{
    Table table{.headings = {userText("What differs")}};
    std::set<std::string> listed;
    const auto addRow = [&](const Scenario &having, const std::string &path) {
        if (namesUser(having, path) || !listed.insert(path).second)
            return;
        Cells cells{labelOfPath(having, path)};
        for (const Design &design : designs)
            cells.push_back(cellFor(design.scenario, path));
        table.add(std::move(cells));
    };
    const auto addDifferences = [&](const Scenario &one, const Scenario &other) {
        std::map<std::string, Value> values;
        forEachValue(other, [&values](const std::string &path, const Location &at) { values[path] = at.value(); });
        forEachValue(one, [&](const std::string &path, const Location &at) {
            if (const auto found = values.find(path); found == values.end())
                addRow(one, firstMissing(other, path));
            else if (found->second != at.value())
                addRow(one, path);
        });
    };
    for (const Design &design : designs) {
        table.headings.push_back(design.name);
        if (design.scenario != designs.front().scenario) {
            addDifferences(design.scenario, designs.front().scenario);
            addDifferences(designs.front().scenario, design.scenario);
        }
    }
    return table;
}

} // namespace corehour
