#include "app/cli/commands.h"

#include "app/cli/common_arguments.h"
#include "app/cli/study_output.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/formats/tender/bid_sheet.h"
#include "models/project/qt_text.h"
#include "models/project/reference_design.h"
#include "models/sections/advice/advice_sections.h"
#include "models/sections/design/design_tables.h"
#include "models/sections/sections.h"
#include "models/sections/storage/storage_section.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct TenderArguments : ProjectArguments {
    std::string mix;
    bool sizes = false;
    std::string blankSheet;
    Names bids;
    std::optional<DateOrder> dateOrder;
};

Status sizeBaseline(Project &project)
{
    return sizeReferenceDesign(project, terminalProgress()).map([&project](ReferenceDesign sized) {
        project.plan = std::move(sized.plan);
        const Scenario &design = project.plan.baseline;
        printTable(hardwareTable(design));
        printLine();
        printTable(storageTable(design, design));
        printLine();
        printLine(referenceDesignText(design, sized.isCutToBudget));
    });
}

Status prepareTender(Project &project, const TenderArguments &arguments)
{
    Status status = arguments.mix.empty() ? Status() : takeWorkloadMix(project.plan, arguments.mix);
    if (status && arguments.sizes)
        status = sizeBaseline(project);
    for (const std::string &sheet : arguments.bids)
        status = status.and_then([&] { return takeBid(project.plan, sheet, arguments.dateOrder); })
                     .map([](const std::string &) {});
    return status;
}

void printScoreSheetJson(const Results &results)
{
    constexpr std::array keys{"throughput", "wait", "cost"};
    const ScoreSheet &sheet = *results.recommendation.tender;
    const auto idOf = [&results](std::size_t place) { return toQString(results.comparison.options[place].design.id); };
    QJsonArray bids;
    for (const BidScore &bid : sheet.bids) {
        const Outcome &outcome = results.comparison.options[bid.place];
        QJsonObject points;
        for (std::size_t index = 0; index < keys.size(); ++index)
            points.insert(QLatin1String(keys.at(index)), bid.points.at(index));
        QJsonObject object{{"id", idOf(bid.place)},
                           {"name", toQString(outcome.design.name)},
                           {"passes", bid.passes()},
                           {"reasons", jsonTexts(reasonsOfFailure(bid, {results}))},
                           {"price", orNull(outcome.price)},
                           {"total_cost", orNull(outcome.cost.total)},
                           {"points", points},
                           {"score", bid.passes() && sheet.isScored ? bid.score : QJsonValue()}};
        if (results.evaluation)
            addEvaluation(object, results.evaluation->options[bid.place]);
        bids.append(object);
    }
    QJsonArray flips;
    for (const WeightFlip &flip : sheet.flips)
        flips.append(QJsonObject{{"weight", keys.at(static_cast<std::size_t>(flip.criterion))},
                                 {"share", flip.share},
                                 {"winner", idOf(flip.winner)}});
    printJson({{"winner", sheet.winner() ? idOf(sheet.winner()->place) : QJsonValue()},
               {"bids", bids},
               {"weight_flips", flips}});
}

Status scoreTender(const TenderArguments &arguments)
{
    return resultsOfFile(arguments.project, Effort::Replicas).and_then([&arguments](const Results &results) -> Status {
        if (!results.recommendation.tender)
            return fail(userText(
                "There is no bid yet. Write a blank sheet with --blank, and read the filled ones with --bids."));
        if (arguments.json)
            printScoreSheetJson(results);
        else
            printSections(sectionsOf({SectionId::Tender}, {results}));
        return {};
    });
}

Status runTender(const TenderArguments &arguments)
{
    const bool prepares = !arguments.mix.empty() || arguments.sizes;
    Status status = prepares || !arguments.bids.empty()
                        ? changeProject(arguments.project,
                                        [&arguments](Project &project) { return prepareTender(project, arguments); })
                        : Status();
    if (status && !arguments.blankSheet.empty()) {
        status = checkIsNotAnInput(arguments.blankSheet, arguments.bids)
                     .and_then([&] { return openProject(arguments.project); })
                     .and_then([&](const Project &project) {
                         return writeBlankBidSheet(project.plan.baseline, arguments.blankSheet);
                     });
    }
    const bool scores = !arguments.bids.empty() || (!prepares && arguments.blankSheet.empty());
    return status && scores ? scoreTender(arguments) : status;
}

} // namespace

Command tenderCommand()
{
    const auto given = std::make_shared<TenderArguments>();
    return {
        .name = "tender",
        .summary = "Prepare a tender, read bids for a whole system, and score them",
        .examples = {"new.corehour --mix campus --size --blank bid.xlsx", "new.corehour --bids a.xlsx b.xlsx c.xlsx"},
        .arguments = {projectFile(given->project),
                      {"--mix", "NAME", "The kinds of job to plan for: campus or national", &given->mix},
                      {"--size", "", "Size the reference design for the demand and the budget", &given->sizes},
                      {"--blank", "FILE", "Write the sheet for vendors to fill in, as .xlsx or .csv",
                       &given->blankSheet},
                      {"--bids", "FILE...", "Read filled sheets. A bid replaces one of the same name", &given->bids},
                      dateOrderChoice(given->dateOrder),
                      jsonFlag(given->json)},
        .run = [given] { return runTender(*given); }};
}

} // namespace corehour::cli
