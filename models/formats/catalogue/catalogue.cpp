#include "models/formats/catalogue/catalogue.h"

#include "models/core/strings.h"
#include "models/formats/catalogue/item_copy.h"
#include "models/formats/plan/built_in_plan.h"
#include "models/formats/plan/plan_json.h"
#include "models/formats/text/whole_file.h"
#include "models/scenario/plan/plan_edit.h"

#include <QDir>
#include <QStandardPaths>

namespace corehour {
namespace {

constexpr qint64 maxFileBytes = qint64{4} << 20U;

Result<Plan> readCatalogueFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(userText("It cannot be read: {}.", file.errorString().toStdString()));
    if (file.size() > maxFileBytes)
        return fail(userText("It is larger than any catalogue."));
    return readPlanJson(file.readAll().toStdString());
}

void addFile(const QFileInfo &file, std::span<const EntryKind> kinds, bool isOwn, Catalogue &catalogue)
{
    const std::string path = file.filePath().toStdString();
    auto read = readCatalogueFile(file.filePath());
    if (!read) {
        catalogue.problems.push_back(userText("The catalogue file {} is left out. {}", path, read.error().cause));
        return;
    }
    const auto plan = std::make_shared<const Plan>(isOwn ? std::move(*read) : inCurrentLanguage(std::move(*read)));
    const RecordView scenario(plan->baseline);
    for (const EntryKind kind : kinds) {
        const Member &list = *findMember(scenario.schema(), listKeyOf(kind));
        for (std::size_t index = 0; index < scenario.itemCount(list); ++index) {
            const std::string id(scenario.itemId(list, index));
            const auto isTaken = [&](const std::string &wanted) { return findById(catalogue.entries, wanted); };
            catalogue.entries.push_back({kind, makeId(isOwn ? "my-" + id : id, isTaken), scenario.itemName(list, index),
                                         plan, joinPath(list.key, id), isOwn ? path : ""});
        }
    }
}

void addOwnFiles(const std::string &folder, Catalogue &catalogue)
{
    if (folder.empty())
        return;
    for (const QFileInfo &file : QDir(QString::fromStdString(folder)).entryInfoList({"*.json"}, QDir::Files))
        addFile(file, wholeKinds, true, catalogue);
}

/// Somebody may have put several entries in one file by hand.
bool hasFileToItself(const CatalogueEntry &entry)
{
    const Scenario &items = entry.plan->baseline;
    return items.nodeTypes.size() + items.fabrics.size() + items.storage.size() == 1;
}

std::string fileFor(const std::string &folder, std::string_view listKey, const std::string &name)
{
    Catalogue own;
    addOwnFiles(folder, own);
    for (const CatalogueEntry &entry : own.entries) {
        if (listKeyOf(entry.kind) == listKey && entry.name == name && hasFileToItself(entry))
            return entry.file;
    }
    const auto pathOf = [&folder](const std::string &stem) { return fmt::format("{}/{}.json", folder, stem); };
    return pathOf(
        makeId(name, [&](const std::string &stem) { return QFile::exists(QString::fromStdString(pathOf(stem))); }));
}

} // namespace

std::string_view listKeyOf(EntryKind kind)
{
    if (kind == EntryKind::Interconnect)
        return "fabrics";
    return kind == EntryKind::Storage ? "storage" : "nodeTypes";
}

std::string ownCatalogueFolder()
{
    // Not AppDataLocation, which differs between the window and the command line.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() + "/Corehour/catalogue";
}

Catalogue loadCatalogue(const std::string &ownFolder)
{
    static constexpr std::array<std::pair<const char *, EntryKind>, 5> builtIn{
        {{":/catalogue/nodes.json", EntryKind::Node},
         {":/catalogue/cpus.json", EntryKind::Cpu},
         {":/catalogue/gpus.json", EntryKind::Gpu},
         {":/catalogue/interconnects.json", EntryKind::Interconnect},
         {":/catalogue/storage.json", EntryKind::Storage}}};
    Catalogue catalogue;
    addOwnFiles(ownFolder, catalogue);
    for (const auto &[file, kind] : builtIn)
        addFile(QFileInfo(file), {&kind, 1}, false, catalogue);
    return catalogue;
}

Status saveToCatalogue(const std::string &ownFolder, const Plan &plan, std::string_view optionId, std::string_view path)
{
    const std::string_view listKey = parentPath(path);
    const Scenario scenario = resolve(plan, optionId).scenario;
    const auto item = locate(scenario, path);
    if (!item || !item->item || std::ranges::count(wholeKinds, listKey, listKeyOf) == 0)
        return fail(userText("“{}” is not a node type, an interconnect or a storage tier of the design.", path));
    if (Status made = makeFolder(ownFolder); !made)
        return made;

    const std::string name = item->owner.itemName(*item->member, *item->item);
    Plan kept;
    kept.baseline.study.currency = scenario.study.currency;
    return addItem(kept, baselineId, listKey, name)
        .and_then([&](const std::string &keptPath) {
            return SourcedItem(kept, baselineId, keptPath).setAll(figuresOf(plan, optionId, path));
        })
        .and_then([&] { return writeWholeFile(fileFor(ownFolder, listKey, name), writePlanJson(kept)); });
}

Status removeFromCatalogue(const CatalogueEntry &own)
{
    if (own.file.empty())
        return fail(userText("“{}” is built in, and cannot be removed.", own.name));
    if (!hasFileToItself(own))
        return fail(userText("This file holds other entries too, so edit it by hand."), own.file);
    QFile file(QString::fromStdString(own.file));
    if (!file.remove())
        return fail(userText("It cannot be removed: {}.", file.errorString().toStdString()), own.file);
    return {};
}

} // namespace corehour
