#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/analysis/cost/bids.h"
#include "models/formats/catalogue/rated_speed.h"
#include "models/formats/quotes/take_quotes.h"
#include "models/project/qt_text.h"
#include "models/sections/cost/cost_sections.h"
#include "models/workload/selection.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct QuotesArguments {
    std::string project;
    std::string file;
    QuoteOptions options;
    bool dryRun = false;
    bool json = false;
};

struct BidsArguments {
    std::string project;
    std::string option = "baseline";
    bool json = false;
};

QJsonArray toJson(const Table &changes)
{
    QJsonArray array;
    QString type;
    for (const Table::Row &row : changes.rows) {
        if (row.style == Table::RowStyle::Section) {
            type = toQString(row.cells[0].text);
        } else if (!row.cells[2].text.empty()) {
            array.append(QJsonObject{{"node_type", type},
                                     {"field", toQString(row.cells[0].text)},
                                     {"was", toQString(row.cells[1].text)},
                                     {"now", toQString(row.cells[2].text)}});
        }
    }
    return array;
}

Status takeInto(Plan &plan, const std::string &text, const QuotesArguments &arguments)
{
    auto taken = takeQuotes(plan, text, arguments.options);
    if (!taken)
        return fail(taken.error().cause, arguments.file, taken.error().line);
    std::ranges::for_each(taken->notes, printWarning);
    if (arguments.json)
        printJson({{"changes", toJson(taken->changes)}});
    else
        printTable(taken->changes);
    plan = std::move(taken->plan);
    return {};
}

QJsonArray toJson(const std::vector<Bid> &bids)
{
    QJsonArray array;
    for (const Bid &bid : bids) {
        array.append(
            QJsonObject{{"node_type", toQString(bid.typeId)},
                        {"work", bid.kind == WorkKind::Cpu ? "cpu" : "gpu"},
                        {"price", bid.price.amount()},
                        {"fitting_share", bid.fitting},
                        {"benchmarked_share", bid.benchmarked},
                        {"speed", std::array{"stated", "assumed", "unknown"}.at(static_cast<std::size_t>(bid.speed))},
                        {"capacity", bid.isRanked ? bid.capacity : QJsonValue()},
                        {"capacity_per_money", bid.isRanked ? bid.capacityPerMoney() : QJsonValue()}});
    }
    return array;
}

void printBids(const Project &project, const Scenario &scenario, bool asJson)
{
    const auto jobs = project.workload.jobs ? selectJobs(project.workload.jobs, scenario.selection) : nullptr;
    const std::vector<Bid> bids = bidsOf(scenario, workMixOf(jobs.get(), scenario.jobClasses), ratedSpeedOf);
    if (asJson) {
        printJson({{"bids", toJson(bids)}});
        return;
    }
    const Table table = bidTable(scenario, bids);
    if (table.rows.empty()) {
        printLine(userText("No node type has a price."));
        return;
    }
    printTable(table);
    printLine();
    printLine(bidExplanation());
}

Status readQuotesInto(const QuotesArguments &arguments)
{
    return readQuoteFile(arguments.file).and_then([&arguments](const std::string &text) {
        const auto take = [&](Project &project) { return takeInto(project.plan, text, arguments); };
        if (!arguments.dryRun)
            return changeProject(arguments.project, take);
        auto project = openProject(arguments.project);
        return project.and_then(take);
    });
}

Status rankBids(const BidsArguments &arguments)
{
    return openProject(arguments.project).and_then([&arguments](const Project &project) {
        return findOption(project.plan, arguments.option).map([&](const std::string &option) {
            printBids(project, resolve(project.plan, option).scenario, arguments.json);
        });
    });
}

} // namespace

Command quotesCommand()
{
    const auto given = std::make_shared<QuotesArguments>();
    return {
        .name = "quotes",
        .summary = "Read vendors' quotes into a project",
        .arguments = {projectFile(given->project),
                      {"FILE", "", "A table, as .xlsx, .ods or CSV, or - for standard input", &given->file,
                       Presence::Required},
                      {"--against", "ID", "The node type that benchmarks are held against", &given->options.against},
                      dateOrderChoice(given->options.dateOrder),
                      {"--dry-run", "", "Only show what would change", &given->dryRun},
                      jsonFlag(given->json)},
        .run = [given] { return readQuotesInto(*given); }};
}

Command bidsCommand()
{
    const auto given = std::make_shared<BidsArguments>();
    return {.name = "bids",
            .summary = "Rank the node types by work for their price",
            .arguments = {projectFile(given->project), optionChoice(given->option), jsonFlag(given->json)},
            .run = [given] { return rankBids(*given); }};
}

} // namespace corehour::cli
