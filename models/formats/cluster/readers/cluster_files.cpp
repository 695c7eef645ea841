#include "models/formats/cluster/readers/cluster_files.h"

#include "models/formats/cluster/readers/conf_reader.h"
#include "models/formats/cluster/readers/sacctmgr_script_reader.h"
#include "models/formats/cluster/readers/scontrol_reader.h"
#include "models/formats/cluster/readers/table_reader.h"

namespace corehour::cluster {
namespace {

Result<ConfContent> readFile(const std::string &path)
{
    auto lines = LineReader::open(path);
    if (!lines)
        return failureOf(lines);
    const auto form = formOf(lines->peek());
    if (!form)
        return fail(userText("This is neither Slurm's configuration nor output of scontrol, sinfo or sacctmgr."), path);
    const auto asContent = [](Records records) { return ConfContent{std::move(records)}; };
    switch (*form) {
    case FileForm::Scontrol:
        return readScontrol(*lines).map(asContent);
    case FileForm::SacctmgrScript:
        return readSacctmgrScript(*lines).map(asContent);
    case FileForm::Table:
        return readTable(*lines).map(asContent);
    case FileForm::Conf:
        break;
    }
    return readConf(*lines);
}

} // namespace

std::optional<FileForm> formOf(std::string_view head)
{
    if (isScontrolOutput(head))
        return FileForm::Scontrol;
    if (isClusterTable(head))
        return FileForm::Table;
    if (isSacctmgrScript(head))
        return FileForm::SacctmgrScript;
    if (isConfFile(head))
        return FileForm::Conf;
    return std::nullopt;
}

Result<Records> readRecords(std::span<const std::string> paths)
{
    // Sorted, so that the order in which files are given decides nothing.
    std::map<std::filesystem::path, std::pair<std::string, Result<ConfContent>>> files;
    std::set<std::filesystem::path> included;
    for (const std::string &path : paths) {
        auto content = readFile(path);
        if (content)
            included.merge(content->includedFiles);
        files.try_emplace(sameFileKey(path), path, std::move(content));
    }
    Records records;
    for (auto &[key, file] : files) {
        auto &[path, content] = file;
        if (included.contains(key))
            continue;
        if (!content)
            return failureOf(content);
        if (content->records.isEmpty())
            records.addIdleFile(key.filename().string());
        if (const Status added = records.add(std::move(content->records)); !added)
            return failureOf(added);
    }
    records.sortBySource();
    return records;
}

} // namespace corehour::cluster
