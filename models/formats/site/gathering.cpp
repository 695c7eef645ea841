#include "models/formats/site/gathering.h"

#include "models/core/strings.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/whole_file.h"

#include <QFile>

namespace corehour {

std::string gatheringScript()
{
    QFile file(QString::fromStdString(":/" + std::string(gatheringScriptName)));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

Status saveGatheringScript(const std::string &path)
{
    return writeWholeFile(path, gatheringScript()).map([&path] {
        QFile file(QString::fromStdString(path));
        file.setPermissions(file.permissions() | QFile::ExeOwner);
    });
}

bool isGatheringRecord(std::string_view head)
{
    return head.starts_with("Gathered for Corehour");
}

Result<GatheringRecord> readGatheringRecord(LineReader &lines)
{
    GatheringRecord record;
    while (auto line = lines.next()) {
        const std::string_view key = takeUntil(*line, ':');
        const std::string value(trimmed(*line));
        if (key == "Missing")
            record.gaps.push_back(value);
        else if (key == "Time zone")
            record.timeZone = value;
    }
    return lines.status().map([&record] { return std::move(record); });
}

bool isNodeEventList(std::string_view head)
{
    const std::string heading = lowerCased(takeUntil(head, '\n'));
    return std::ranges::all_of(std::array{"nodename", "timestart", "timeend", "reason"},
                               [&heading](const char *word) { return heading.find(word) != std::string::npos; });
}

} // namespace corehour
