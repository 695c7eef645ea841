#include "app/cli/commands.h"

#include "app/cli/common_arguments.h"
#include "app/cli/study_output.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/advice/advice_sections.h"
#include "models/sections/sections.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct FixesArguments : ProjectArguments {
    std::optional<int> addedFix;
};

void printFixesJson(const FreeFixes &fixes, const Scenario &baseline)
{
    const auto named = [&baseline](const PolicyChange &change) {
        constexpr std::array kinds{"cap",       "qos_limits",     "account_limits", "pool_partitions", "owners_nodes",
                                   "gpu_nodes", "default_memory", "backfill",       "time_limit"};
        return QJsonObject{{"kind", kinds.at(static_cast<std::size_t>(change.kind))},
                           {"subject", toQString(change.subject)},
                           {"name", toQString(nameOfChange(change, baseline))}};
    };
    QJsonArray helpful;
    for (const FreeFix &fix : fixes.helpful) {
        QJsonObject object = named(fix.change);
        object.insert("pool", fix.pool ? toQString(fix.pool->id) : QJsonValue());
        object.insert("wait_before_s", fix.waitBefore);
        object.insert("wait_s", fix.wait);
        addEstimate(object, "wait_change_share", "", fix.waitChange);
        object.insert("worth_nodes", fix.worth.fallsShort ? QJsonValue() : qint64{fix.worth.nodes});
        object.insert("worth_price", fix.worth.fallsShort ? QJsonValue() : orNull(fix.worth.price));
        helpful.append(object);
    }
    QJsonArray others;
    for (const PolicyChange &change : fixes.others)
        others.append(named(change));
    printJson({{"wait_s", fixes.waitToday}, {"fixes", helpful}, {"without_gain", others}});
}

Status addFixAsOption(const FixesArguments &arguments, const FreeFixes &fixes)
{
    if (*arguments.addedFix > std::ssize(fixes.helpful))
        return fail(userText("There is no fix {}.", *arguments.addedFix));
    return changeProject(arguments.project, [&](Project &project) {
        const PolicyChange &change = fixes.helpful[*arguments.addedFix - 1].change;
        printWarning(
            userText("The fix is the option “{}”.",
                     addOptionMaking(project.plan, nameOfChange(change, project.plan.baseline), change.changes)));
        return Status();
    });
}

Status listFixes(const FixesArguments &arguments)
{
    return resultsOfFile(arguments.project)
        .and_then([](const Results &results) {
            return withExtras(results, {.extras = {Extra::FreeFixes}, .isRequired = true}, terminalProgress());
        })
        .and_then([&arguments](const Results &results) {
            if (arguments.json)
                printFixesJson(*results.freeFixes, results.project.plan.baseline);
            else
                printSections(sectionsOf({SectionId::FreeFixes}, {results}));
            return arguments.addedFix ? addFixAsOption(arguments, *results.freeFixes) : Status();
        });
}

} // namespace

Command fixesCommand()
{
    const auto given = std::make_shared<FixesArguments>();
    return {.name = "fixes",
            .summary = "Try changes of policy that cost nothing",
            .examples = {"site.corehour --add-option 1"},
            .arguments = {projectFile(given->project),
                          {.name = "--add-option",
                           .value = "NUMBER",
                           .help = "Add this fix to the options, counting from 1",
                           .target = &given->addedFix,
                           .range = {{1, 100}}},
                          jsonFlag(given->json)},
            .run = [given] { return listFixes(*given); }};
}

} // namespace corehour::cli
