#include "models/project/batch_files.h"

#include "models/core/bytes.h"
#include "models/formats/plan/plan_json.h"
#include "models/formats/slurm/sbatch_script.h"
#include "models/formats/text/whole_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace corehour {
namespace {

constexpr auto manifestName = "study.json";
constexpr int hexadecimal = 16;
constexpr std::size_t mostMebibytesOfPoint = 256;

QString hexOf(Hash hash)
{
    return QString::number(hash, hexadecimal);
}

QString nameOfSweepPoint(std::size_t index)
{
    return QStringLiteral("point-%1.json").arg(index + 1);
}

Status writeJson(const QString &path, const QJsonObject &object)
{
    return writeWholeFile(path.toStdString(), QJsonDocument(object).toJson().toStdString());
}

/// Empty for a file that cannot be read.
QJsonObject readJson(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

BatchFiles::BatchFiles(QString folder)
    : m_folder(std::move(folder))
{
}

QString BatchFiles::projectPath() const
{
    return pathOf("study.corehour");
}

QString BatchFiles::scriptPath() const
{
    return pathOf(scriptName);
}

Status BatchFiles::write(const BatchManifest &manifest) const
{
    QJsonArray points;
    for (const bool needsLoad : manifest.sweepPoints)
        points.append(needsLoad);
    return writeJson(pathOf(manifestName), {{"study", hexOf(manifest.study)},
                                            {"workload", hexOf(manifest.workload)},
                                            {"tasks", manifest.tasks},
                                            {"search", manifest.includesSearch},
                                            {"points", points}});
}

Result<BatchManifest> BatchFiles::readManifest() const
{
    const QJsonObject json = readJson(pathOf(manifestName));
    BatchManifest manifest{json["study"].toString().toULongLong(nullptr, hexadecimal),
                           json["workload"].toString().toULongLong(nullptr, hexadecimal), json["tasks"].toInt(),
                           json["search"].toBool()};
    if (manifest.study == 0 || manifest.tasks < 1 || manifest.tasks > mostArrayTasks)
        return fail(userText("This is not the folder of a job array: it has no readable {}.", manifestName),
                    m_folder.toStdString());
    for (const auto &needsLoad : json["points"].toArray())
        manifest.sweepPoints.push_back(needsLoad.toBool());
    return manifest;
}

Status BatchFiles::writeSweepPoint(std::size_t index, const Plan &plan) const
{
    return writeWholeFile(pathOf(nameOfSweepPoint(index)).toStdString(), writePlanJson(plan));
}

Result<Plan> BatchFiles::readSweepPoint(std::size_t index) const
{
    return readWholeText(pathOf(nameOfSweepPoint(index)).toStdString(), mostMebibytesOfPoint).and_then(readPlanJson);
}

Status BatchFiles::write(Trials which, int task, const BatchManifest &manifest,
                         const std::vector<TrialRecord> &records) const
{
    const std::string_view bytes = bytesOf(records);
    return writeJson(pathOf(which, task),
                     {{"study", hexOf(manifest.study)},
                      {"task", task},
                      {"tasks", manifest.tasks},
                      {"trials", QString::fromLatin1(QByteArrayView(bytes).toByteArray().toBase64())},
                      {"checksum", hexOf(Hasher().add(bytes).result())}});
}

std::optional<std::vector<TrialRecord>> BatchFiles::read(Trials which, int task, const BatchManifest &manifest) const
{
    const QJsonObject json = readJson(pathOf(which, task));
    const QByteArray bytes = QByteArray::fromBase64(json["trials"].toString().toLatin1());
    if (json["study"] != hexOf(manifest.study) || json["task"] != task || json["tasks"] != manifest.tasks
        || bytes.size() % sizeof(TrialRecord) != 0
        || json["checksum"] != hexOf(Hasher().add(bytes.toStdString()).result()))
        return std::nullopt;
    std::vector<TrialRecord> records(bytes.size() / sizeof(TrialRecord));
    std::ranges::copy(bytes, reinterpret_cast<char *>(records.data()));
    return records;
}

QString BatchFiles::pathOf(const QString &name) const
{
    return QDir(m_folder).filePath(name);
}

QString BatchFiles::pathOf(Trials which, int task) const
{
    return pathOf(QString(which == Trials::All ? "result-%1.json" : "so-far-%1.json").arg(task));
}

} // namespace corehour
