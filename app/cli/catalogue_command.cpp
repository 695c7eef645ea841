#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/formats/catalogue/catalogue_edit.h"
#include "models/formats/catalogue/catalogue_text.h"
#include "models/formats/catalogue/item_copy.h"
#include "models/formats/plan/plan_json.h"
#include "models/formats/quotes/quoted_speed.h"
#include "models/project/qt_text.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct CatalogueArguments {
    Names words;
    std::string project;
    std::string option = "baseline";
    bool add = false;
    /// The id or name of a node type to fill in.
    std::string fill;
    std::optional<int> count;
    /// The path of an item to save.
    std::string save;
    bool remove = false;
    bool json = false;
};

using Entries = std::vector<const CatalogueEntry *>;

QJsonObject toJson(const CatalogueEntry &entry)
{
    QJsonObject fields;
    for (const SourcedValue &figure : figuresOf(*entry.plan, baselineId, entry.path)) {
        const auto number = numberIn(figure.value);
        QJsonObject field{{"value", number ? QJsonValue(*number) : toQString(exactText(figure.value))}};
        if (figure.source) {
            field.insert("basis", toQString(basisKeys.at(static_cast<std::size_t>(figure.source->basis))));
            field.insert("source", toQString(figure.source->note));
        }
        fields.insert(toQString(figure.path), field);
    }
    return {{"id", toQString(entry.id)},
            {"name", toQString(entry.name)},
            {"kind", toQString(kindName(entry.kind))},
            {"own", !entry.file.empty()},
            {"currency", toQString(entry.currency())},
            {"fields", fields}};
}

QJsonArray toJson(const Entries &entries)
{
    QJsonArray array;
    for (const CatalogueEntry *entry : entries)
        array.append(toJson(*entry));
    return array;
}

void printEntries(const Entries &entries)
{
    if (entries.empty()) {
        printLine(userText("Nothing in the catalogue matches."));
        return;
    }
    Table table = catalogueTable(entries);
    table.headings.insert(table.headings.begin(), userText("Id"));
    ++table.wordColumns;
    for (std::size_t row = 0; row < entries.size(); ++row)
        table.rows[row].cells.insert(table.rows[row].cells.begin(), entries[row]->id);
    printTable(table);
}

void list(const Entries &found, bool asJson)
{
    if (asJson) {
        printJson({{"entries", toJson(found)}});
        return;
    }
    printEntries(found);
    if (found.size() == 1) {
        printLine();
        printTable(entryTable(*found.front()));
    }
}

void listMatches(const Catalogue &catalogue, const Plan &plan, const std::string &option, bool asJson)
{
    QJsonObject byType;
    const Scenario scenario = resolve(plan, option).scenario;
    for (const NodeType &type : scenario.nodeTypes) {
        if (!lacksPriceOrPower(type))
            continue;
        const Entries matches = matchesFor(catalogue, type, plan);
        byType.insert(toQString(type.id), toJson(matches));
        if (!asJson) {
            printLine(userText("{} ({}) lacks a price or power.", nameOf(type), type.id));
            printEntries(matches);
            printLine();
        }
    }
    if (asJson)
        printJson({{"matches", byType}});
    else if (byType.isEmpty())
        printLine(userText("Every node type has its price and power."));
}

Result<const CatalogueEntry *> theOne(const Entries &found)
{
    if (found.size() == 1)
        return found.front();
    return fail(userText("{} entries match, where it takes one. Give its id, as `catalogue` lists it.", found.size()));
}

Status putInto(Plan &plan, const std::string &option, const CatalogueEntry &entry, const CatalogueArguments &arguments)
{
    if (!hasPricesFor(entry, plan) && entry.kind != EntryKind::Cpu && entry.kind != EntryKind::Gpu)
        printWarning(userText("Its prices are in {}, so they are left out.", entry.currency()));
    const auto report = [&arguments](const std::string &path) {
        if (arguments.json)
            printJson({{"path", toQString(path)}});
        else
            printLine(path);
    };
    if (arguments.add)
        return addFromCatalogue(plan, option, entry).map(report);
    const Scenario scenario = resolve(plan, option).scenario;
    const NodeType *type = findNodeType(scenario, arguments.fill);
    const std::string id = type ? type->id : arguments.fill;
    return fillFromCatalogue(plan, option, id, entry, arguments.count).map([&] { report(joinPath("nodeTypes", id)); });
}

Status readFromProject(const Catalogue &catalogue, const CatalogueArguments &arguments)
{
    return openProject(arguments.project).and_then([&](const Project &project) {
        return findOption(project.plan, arguments.option).and_then([&](const std::string &option) -> Status {
            if (!arguments.save.empty())
                return saveToCatalogue(ownCatalogueFolder(), project.plan, option, arguments.save);
            listMatches(catalogue, project.plan, option, arguments.json);
            return {};
        });
    });
}

Status useCatalogue(const CatalogueArguments &arguments)
{
    const Catalogue catalogue = loadCatalogue(ownCatalogueFolder());
    std::ranges::for_each(catalogue.problems, printWarning);
    const std::string words = joined(arguments.words, " ");
    const CatalogueEntry *named = findById(catalogue.entries, words);
    const Entries found = named ? Entries{named} : searchCatalogue(catalogue, words);

    if (arguments.remove)
        return theOne(found).and_then([](const CatalogueEntry *entry) { return removeFromCatalogue(*entry); });
    if (arguments.project.empty()) {
        list(found, arguments.json);
        return {};
    }
    if (!arguments.add && arguments.fill.empty())
        return words.empty() ? readFromProject(catalogue, arguments)
                             : fail(userText("Give --add or --fill to put an entry into the project."));
    return theOne(found).and_then([&](const CatalogueEntry *entry) {
        return changeProject(arguments.project, [&](Project &project) {
            return findOption(project.plan, arguments.option).and_then([&](const std::string &option) {
                return putInto(project.plan, option, *entry, arguments);
            });
        });
    });
}

} // namespace

Command catalogueCommand()
{
    const auto given = std::make_shared<CatalogueArguments>();
    return {
        .name = "catalogue",
        .summary = "Search the hardware catalogue, or use an entry",
        .examples = {"h100"},
        .arguments =
            {{"WORD...", "", "An entry's id, or words that it must all have", &given->words},
             {"--project", "FILE",
              "The project to use. With no other flag, list matches for its node types that lack a price or power",
              &given->project},
             optionChoice(given->option, {"--project"}),
             {.name = "--add", .help = "Add the entry to the project", .target = &given->add, .needs = {"--project"}},
             {.name = "--fill",
              .value = "ID",
              .help = "Fill in this node type from the entry",
              .target = &given->fill,
              .needs = {"--project"},
              .excludes = {"--add"}},
             {.name = "--count",
              .value = "N",
              .help = "CPUs or GPUs for each node",
              .target = &given->count,
              .range = {{1, 64}},
              .needs = {"--fill"}},
             {.name = "--save",
              .value = "PATH",
              .help = "Keep an item, such as nodeTypes.gpu, for all projects",
              .target = &given->save,
              .needs = {"--project"},
              .excludes = {"WORD...", "--add", "--fill"}},
             {.name = "--remove",
              .help = "Remove an entry of your own",
              .target = &given->remove,
              .needs = {"WORD..."},
              .excludes = {"--project"}},
             jsonFlag(given->json)},
        .run = [given] { return useCatalogue(*given); }};
}

} // namespace corehour::cli
