#include "models/formats/cluster/readers/cluster_files.h"

#include "models/formats/cluster/readers/conf_reader.h"
#include "models/formats/cluster/readers/lshosts_reader.h"
#include "models/formats/cluster/readers/node_json_reader.h"
#include "models/formats/cluster/readers/pbs_cluster_reader.h"
#include "models/formats/cluster/readers/qhost_reader.h"
#include "models/formats/cluster/readers/sacctmgr_script_reader.h"
#include "models/formats/cluster/readers/scontrol_reader.h"
#include "models/formats/cluster/readers/table_reader.h"
#include "models/formats/cluster/readers/topology_yaml_reader.h"

#include <algorithm>
#include <array>

namespace corehour::cluster {
namespace {

/// A kind of file other than Slurm's configuration, which alone may include others.
struct FileForm {
    bool (*matches)(std::string_view head);
    Result<Records> (*read)(LineReader &lines);
};

const FileForm *formOf(std::string_view head)
{
    static constexpr std::array forms{
        FileForm{isNodeJson, readNodeJson},       FileForm{isTopologyYaml, readTopologyYaml},
        FileForm{isScontrolOutput, readScontrol}, FileForm{isQhostOutput, readQhost},
        FileForm{isLshostsOutput, readLshosts},   FileForm{isPbsCluster, readPbsCluster},
        FileForm{isClusterTable, readTable},      FileForm{isSacctmgrScript, readSacctmgrScript}};
    const auto *form = std::ranges::find_if(forms, [head](const FileForm &each) { return each.matches(head); });
    return form == forms.end() ? nullptr : form;
}

Result<ConfContent> readFile(const std::string &path)
{
    auto lines = LineReader::open(path);
    if (!lines)
        return failureOf(lines);
    if (const FileForm *form = formOf(lines->peek()))
        return form->read(*lines).map([](Records records) { return ConfContent{std::move(records)}; });
    if (isConfFile(lines->peek()))
        return readConf(*lines);
    return fail(userText("This is neither Slurm's configuration nor a listing of Slurm, Grid Engine, LSF or PBS."),
                path);
}

} // namespace

bool hasKnownForm(std::string_view head)
{
    return formOf(head) || isConfFile(head);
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
            records.note(userText("{} says nothing about nodes or scheduling.", key.filename().string()));
        if (const Status added = records.add(std::move(content->records)); !added)
            return failureOf(added);
    }
    records.sortBySource();
    return records;
}

} // namespace corehour::cluster
