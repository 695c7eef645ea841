#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/scenario/plan/plan_edit.h"

namespace corehour::cli {
namespace {

struct EditArguments {
    std::string project;
    std::string option = "baseline";
    Names add;
    Names set;
    Names remove;
    Names revert;
    Names split;
    Names duplicate;
    std::string rename;
};

struct OptionArguments {
    std::string project;
    std::string option;
    double morePercent = 0;
};

using Edit = std::function<Status(std::string_view path, std::string_view text)>;

/// Stops at the first argument that fails, and names it.
Status forEachArgument(const Names &arguments, bool isAssignment, const Edit &edit)
{
    for (const std::string_view argument : arguments) {
        const std::size_t equals = argument.find('=');
        if (isAssignment && equals == std::string_view::npos)
            return fail(userText("“{}” has no “=”.", argument));
        const std::string_view path = trimmed(argument.substr(0, equals));
        if (const Status done = edit(path, isAssignment ? argument.substr(equals + 1) : ""); !done)
            return fail(userText("{}: {}", path, done.error().cause));
    }
    return {};
}

Status applyEdits(Plan &plan, const std::string &option, const EditArguments &arguments)
{
    const Edit revert = [&](std::string_view path, std::string_view) -> Status {
        const Plan before = plan;
        revertChanges(plan, option, path);
        return plan == before ? fail(userText("The option changes nothing here.")) : Status();
    };
    const Edit add = [&](std::string_view list, std::string_view name) {
        return addItem(plan, option, list, name).map(printLine);
    };
    const Edit set = [&](std::string_view path, std::string_view text) {
        return setTypedValue(plan, option, path, text);
    };
    const Edit remove = [&](std::string_view path, std::string_view) { return removeItem(plan, option, path); };
    const Edit split = [&](std::string_view group, std::string_view nodes) {
        return splitGroup(plan, option, lastPathPart(group), parseNumber<int>(trimmed(nodes)).value_or(0))
            .map(printLine);
    };
    const Edit duplicate = [&](std::string_view group, std::string_view) {
        return duplicateGroup(plan, option, lastPathPart(group)).map(printLine);
    };
    if (!arguments.rename.empty())
        renameOption(plan, option, arguments.rename);
    return forEachArgument(arguments.revert, false, revert)
        .and_then([&] { return forEachArgument(arguments.add, true, add); })
        .and_then([&] { return forEachArgument(arguments.split, true, split); })
        .and_then([&] { return forEachArgument(arguments.duplicate, false, duplicate); })
        .and_then([&] { return forEachArgument(arguments.set, true, set); })
        .and_then([&] { return forEachArgument(arguments.remove, false, remove); });
}

Status editProject(const EditArguments &arguments)
{
    if (arguments.add.empty() && arguments.set.empty() && arguments.remove.empty() && arguments.revert.empty()
        && arguments.split.empty() && arguments.duplicate.empty() && arguments.rename.empty())
        return fail(userText("Say what to change, with --set, --add, --remove, --revert or --rename."));
    return changeProject(arguments.project, [&arguments](Project &project) {
        return findOption(project.plan, arguments.option).and_then([&](const std::string &option) {
            return applyEdits(project.plan, option, arguments);
        });
    });
}

Status addOptionTo(const OptionArguments &arguments)
{
    return changeProject(arguments.project, [&arguments](Project &project) {
        printLine(addOption(project.plan, arguments.option, arguments.morePercent));
        if (arguments.morePercent != 0 && project.plan.options.back().changes.empty())
            printWarning(userText("That is less than half a node, so the option is the same as the baseline."));
        return Status();
    });
}

Status removeOptionFrom(const OptionArguments &arguments)
{
    return changeProject(arguments.project, [&arguments](Project &project) {
        return findOption(project.plan, arguments.option).and_then([&project](const std::string &option) -> Status {
            if (option == baselineId)
                return fail(userText("The baseline cannot be removed."));
            removeOption(project.plan, option);
            return {};
        });
    });
}

} // namespace

Command editCommand()
{
    const auto given = std::make_shared<EditArguments>();
    return {.name = "edit",
            .summary = "Change the baseline or an option",
            .examples = {"site.corehour --set facility.pue=1.3", "site.corehour --option gpu --set groups.gpu.count=8"},
            .arguments =
                {projectFile(given->project),
                 optionChoice(given->option),
                 {"--revert", "PATH...", "Take back an option's changes at a path", &given->revert},
                 {"--add", "LIST=NAME...", "Add an item, and print its path", &given->add},
                 {"--set", "PATH=VALUE...",
                  "Set a field, or with no value clear it. `fields` lists the paths, and `plan` shows the items' ids",
                  &given->set},
                 {"--remove", "PATH...", "Remove an item, such as groups.gpu", &given->remove},
                 {"--split", "GROUP=NODES...", "Move so many nodes into a group of their own, and print its path",
                  &given->split},
                 {"--duplicate", "GROUP...", "Add a like group that is yet to be bought, and print its path",
                  &given->duplicate},
                 {"--rename", "NAME", "Rename the option", &given->rename}},
            .run = [given] { return editProject(*given); }};
}

Command addOptionCommand()
{
    const auto given = std::make_shared<OptionArguments>();
    return {.name = "add-option",
            .summary = "Add an option and print its id",
            .examples = {"site.corehour Larger --more-nodes 25"},
            .arguments = {projectFile(given->project),
                          {"NAME", "", "What to call it", &given->option, Presence::Required},
                          {.name = "--more-nodes",
                           .value = "PERCENT",
                           .help = "Start it with this many more nodes than the baseline",
                           .target = &given->morePercent,
                           .range = {{-100, 1000}}}},
            .run = [given] { return addOptionTo(*given); }};
}

Command removeOptionCommand()
{
    const auto given = std::make_shared<OptionArguments>();
    return {.name = "remove-option",
            .summary = "Remove an option",
            .arguments = {projectFile(given->project),
                          {"ID", "", "The option, by its id or name", &given->option, Presence::Required}},
            .run = [given] { return removeOptionFrom(*given); }};
}

} // namespace corehour::cli
