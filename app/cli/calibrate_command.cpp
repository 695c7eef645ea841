#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/strings.h"
#include "models/formats/df/df_history.h"
#include "models/project/qt_text.h"
#include "models/scenario/storage/storage_calibration.h"

#include <QJsonArray>

#include <filesystem>

namespace corehour::cli {
namespace {

struct CalibrateArguments : ProjectArguments {
    /// Empty for each tier that a file system is named after.
    std::string tier;
    std::string dfFile;
    std::string fileSystem;
    DfOptions df;
    double usedTb = 0;
    double growthTbPerMonth = 0;
};

struct Measured {
    StorageTier tier;
    TierMeasurement measurement;
};

template <typename Item, typename Name>
std::string listOf(const std::vector<Item> &items, Name name)
{
    Names names;
    for (const Item &item : items)
        names.push_back(item.*name);
    return joined(names);
}

/// The one that is named, or else all.
Result<std::vector<StorageTier>> chooseTiers(std::vector<StorageTier> tiers, const std::string &name)
{
    if (tiers.empty())
        return fail(userText("The baseline has no storage tier."));
    const std::string ids = listOf(tiers, &StorageTier::id);
    std::erase_if(tiers, [&name](const StorageTier &tier) {
        return !name.empty() && tier.id != name && !equalsIgnoringCase(tier.name, name);
    });
    if (!name.empty() && tiers.size() != 1)
        return fail(userText("“{}” is not one of the tiers: {}.", name, ids));
    return tiers;
}

Result<std::vector<Measured>> measureFromFile(const std::vector<StorageTier> &tiers,
                                              const CalibrateArguments &arguments)
{
    auto histories = readDfHistory(arguments.dfFile, arguments.df);
    if (!histories)
        return failureOf(histories);
    const std::string names = listOf(*histories, &FullnessHistory::name);
    if (!arguments.fileSystem.empty())
        std::erase_if(*histories, [&](const FullnessHistory &history) { return history.name != arguments.fileSystem; });

    std::vector<Measured> measured;
    for (const StorageTier &tier : tiers) {
        const bool isOnlyPair = tiers.size() == 1 && histories->size() == 1;
        const FullnessHistory *history = isOnlyPair ? &histories->front() : historyOf(tier, *histories);
        if (!history)
            continue;
        const auto measurement =
            measurementOf(*history, tier, std::filesystem::path(arguments.dfFile).filename().string());
        if (!measurement)
            return failureOf(measurement);
        measured.push_back({tier, *measurement});
    }
    if (!measured.empty())
        return measured;
    const std::string ids = listOf(tiers, &StorageTier::id);
    return fail(names.empty() ? userText("Say with --tier which of these it describes: {}.", ids)
                              : userText("Choose a tier ({}) with --tier, and its file system ({}) with --file-system.",
                                         ids, names),
                arguments.dfFile);
}

Result<std::vector<Measured>> measureTiers(const Plan &plan, const CalibrateArguments &arguments)
{
    const auto tiers = chooseTiers(plan.baseline.storage, arguments.tier);
    if (!tiers)
        return failureOf(tiers);
    if (!arguments.dfFile.empty())
        return measureFromFile(*tiers, arguments);
    return std::vector{Measured{tiers->front(), typedMeasurement(arguments.usedTb, arguments.growthTbPerMonth)}};
}

void print(const std::vector<Measured> &all, bool asJson)
{
    QJsonArray tiers;
    for (const auto &[tier, measurement] : all) {
        if (!asJson)
            printLine(userText("{}: {} {}", nameOf(tier), describeMeasurement(measurement), measurement.note));
        tiers.append(QJsonObject{{"id", toQString(tier.id)},
                                 {"used_tb", measurement.usedTb},
                                 {"used_on", orNull(measurement.on)},
                                 {"growth_tb_per_month", measurement.growthTbPerMonth},
                                 {"kept_tb_per_day", orNull(measurement.keptPerDayTb)},
                                 {"capacity_tb", measurement.capacityTb.value_or(tier.capacityTb)}});
    }
    if (asJson)
        printJson({{"tiers", tiers}});
}

Status calibrateStorage(const CalibrateArguments &arguments)
{
    Result<std::vector<Measured>> measured;
    const auto calibrate = [&](Project &project) -> Status {
        measured = measureTiers(project.plan, arguments);
        if (!measured)
            return failureOf(measured);
        for (const auto &[tier, measurement] : *measured) {
            if (Status done = calibrateTier(project.plan, tier.id, measurement); !done)
                return done;
        }
        return {};
    };
    return changeProject(arguments.project, calibrate).map([&] { print(*measured, arguments.json); });
}

} // namespace

Command calibrateCommand()
{
    const auto given = std::make_shared<CalibrateArguments>();
    return {.name = "calibrate",
            .summary = "Set a storage tier's fullness and growth, as measured",
            .examples = {"site.corehour --df df-history.txt", "site.corehour --tier scratch --used 410 --growth 12"},
            .arguments = {projectFile(given->project),
                          {"--tier", "ID",
                           "The tier, by its id or name. Without it, each tier that a file system is named after",
                           &given->tier},
                          {"--df", "FILE", "A history of df's output, as text or a workbook, or - for standard input",
                           &given->dfFile, Presence::Alternative},
                          {.name = "--file-system",
                           .value = "NAME",
                           .help = "The file system to read, where the history has several",
                           .target = &given->fileSystem,
                           .needs = {"--df"}},
                          {.name = "--unit",
                           .value = "UNIT",
                           .help = "The unit of the history's bare numbers, such as 1K, bytes, TB or %",
                           .target = &given->df.unit,
                           .needs = {"--df"}},
                          dateOrderChoice(given->df.dateOrder, {"--df"}),
                          {.name = "--used",
                           .value = "TB",
                           .help = "What is in use today",
                           .target = &given->usedTb,
                           .presence = Presence::Alternative,
                           .needs = {"--tier", "--growth"}},
                          {.name = "--growth",
                           .value = "TB",
                           .help = "What is added each month",
                           .target = &given->growthTbPerMonth,
                           .needs = {"--used"}},
                          jsonFlag(given->json)},
            .run = [given] { return calibrateStorage(*given); }};
}

} // namespace corehour::cli
