#include "models/formats/cluster/readers/conf_reader.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/cluster/key_values.h"
#include "models/formats/cluster/scheduler_keys.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

namespace fs = std::filesystem;

/// The file that an Include line names.
std::optional<std::string> includeOf(std::string_view line)
{
    if (!equalsIgnoringCase(takeWord(line), "Include"))
        return std::nullopt;
    std::string name = takeWord(line);
    return line.empty() && !name.empty() ? std::optional(std::move(name)) : std::nullopt;
}

/// Appends the line without its comment and escapes, and tells whether it goes on in the next.
bool appendContent(std::string_view line, std::string &text)
{
    // Dropped here, a password cannot end up in another value, even after a stray backslash.
    if (const std::string key = lowerCased(firstKeyOf(line)); key.ends_with("pass") || key.ends_with("password"))
        return false;
    if (text.ends_with(','))
        line = trimmed(line);
    for (std::size_t i = 0; i < line.size() && line[i] != '#'; ++i) {
        if (line[i] == '\\') {
            const std::string_view rest = line.substr(++i);
            const std::size_t next = rest.find_first_not_of(" \t");
            if (next == std::string_view::npos || (next > 0 && rest[next] == '#'))
                return true;
        }
        text += line[i];
    }
    return false;
}

/// A copy of the site's files lacks their absolute paths, so ever shorter ends of a path are tried in the folder.
std::optional<fs::path> findIncluded(const fs::path &name, std::span<const fs::path> folders)
{
    constexpr std::size_t longestPath = 4096;
    for (fs::path rest = name; !rest.empty() && rest.native().size() <= longestPath;) {
        for (const fs::path &folder : folders) {
            std::error_code error;
            if (fs::is_regular_file(folder / rest, error))
                return folder / rest;
        }
        fs::path shorter;
        std::for_each(std::next(rest.begin()), rest.end(), [&shorter](const fs::path &part) { shorter /= part; });
        rest = shorter;
    }
    return std::nullopt;
}

/// Mistakes of typing and pasting, which would otherwise lose a setting in silence.
Status checkWritten(std::string_view line)
{
    if (line.find("\u00A0") != std::string_view::npos)
        return fail(userText("The line has a no-break space, as text copied from a web page may. Use a plain space."));
    const std::string_view key = firstKeyOf(line);
    if (isOneOf(key, "CPUs Sockets CoresPerSocket ThreadsPerCore RealMemory Gres Feature Features Weight State Nodes "
                     "Default MaxTime DefaultTime MaxNodes"))
        return fail(userText("{} belongs to a node or a partition. End the line before it with a backslash.", key));
    return {};
}

Subject subjectOf(const std::vector<Setting> &settings)
{
    const std::string &key = settings.front().key;
    const bool describesDevices =
        std::ranges::any_of(settings, [](const Setting &setting) { return isOneOf(setting.key, "Name AutoDetect"); });
    if (describesDevices && isOneOf(key, "NodeName Name AutoDetect"))
        return Subject::Gres;
    for (const auto &[name, subject] : {std::pair{"NodeName", Subject::Node},
                                        {"NodeSet", Subject::NodeSet},
                                        {"DownNodes", Subject::DownNodes},
                                        {"PartitionName", Subject::Partition},
                                        {"SwitchName", Subject::Switch}}) {
        if (equalsIgnoringCase(key, name))
            return subject;
    }
    return Subject::Scheduler;
}

class ConfReader
{
public:
    Status read(LineReader &lines);
    ConfContent take() && { return m_isForAccountingDaemon ? ConfContent() : std::move(m_content); }

private:
    Status readLine(std::string_view text, Entry entry);
    Status include(std::string name, const Entry &place);
    Status add(Entry entry);

    ConfContent m_content;
    std::vector<fs::path> m_openFiles;
    std::map<Subject, Entry> m_defaults;
    std::string m_clusterName;
    std::size_t m_includeCount = 0;
    bool m_isForAccountingDaemon = false;
};

Status ConfReader::read(LineReader &lines)
{
    m_openFiles.emplace_back(lines.path());
    const auto file = std::make_shared<const std::string>(lines.path());
    while (auto line = lines.next()) {
        const Entry place{.source = Source::Configuration, .file = file, .line = lines.lineNumber()};
        std::string text;
        while (line && appendContent(*line, text)) {
            if (text.size() > maxLineBytes)
                return lines.failHere(userText("The continued line is longer than the limit of 1 MiB."));
            line = lines.next();
        }
        if (Status understood = readLine(trimmed(text), place); !understood)
            return understood;
    }
    m_openFiles.pop_back();
    return lines.status();
}

// No message quotes the line, which may hold a password.
Status ConfReader::readLine(std::string_view text, Entry entry)
{
    if (text.empty())
        return {};
    if (auto name = includeOf(text))
        return include(std::move(*name), entry);
    auto settings = checkWritten(text).and_then([text] { return settingsOf(text); });
    if (!settings)
        return tl::unexpected(entry.error(settings.error().cause));

    const std::string firstKey = settings->front().key;
    entry.subject = subjectOf(*settings);
    if (entry.subject == Subject::Scheduler && !firstKey.empty() && !concernsScheduling(firstKey))
        std::erase_if(*settings, [](const Setting &setting) { return setting.key.empty(); });
    if (std::ranges::any_of(*settings, &std::string::empty, &Setting::key))
        return tl::unexpected(entry.error(userText("Each setting must be written as Key=Value, with no space in the "
                                                   "value unless it is in quotes.")));
    m_isForAccountingDaemon |= m_openFiles.size() == 1 && equalsIgnoringCase(firstKey, "DbdHost");

    const bool isNamed = entry.subject != Subject::Scheduler && !isOneOf(firstKey, "Name AutoDetect");
    if (isNamed)
        entry.name = settings->front().value;
    if (isNamed && entry.name.empty())
        return tl::unexpected(entry.error(userText("{} gives no name.", firstKey)));
    if (const auto defaults = m_defaults.find(entry.subject); defaults != m_defaults.end())
        entry.settings = defaults->second.settings;
    for (Setting &setting : std::span(*settings).subspan(isNamed ? 1 : 0))
        entry.set(std::move(setting));
    return add(std::move(entry));
}

Status ConfReader::add(Entry entry)
{
    if (entry.settings.size() > maxSettingCount)
        return tl::unexpected(
            entry.error(userText("The line has more than the limit of {} settings.", maxSettingCount)));
    if (const Setting *name = entry.find("ClusterName"))
        m_clusterName = lowerCased(name->value);
    const bool mayHaveDefaults = entry.subject == Subject::Node || entry.subject == Subject::Partition;
    if (!mayHaveDefaults || !equalsIgnoringCase(entry.name, "DEFAULT"))
        return m_content.records.add(std::move(entry));
    m_defaults[entry.subject] = entry;
    return {};
}

Status ConfReader::include(std::string name, const Entry &place)
{
    const auto refuse = [&place](std::string cause) { return tl::unexpected(place.error(std::move(cause))); };
    if (const std::size_t modifier = name.find("%c"); modifier != std::string::npos)
        name.replace(modifier, 2, m_clusterName);
    const auto path = findIncluded(name, {{m_openFiles.back().parent_path(), m_openFiles.front().parent_path()}});
    if (!path)
        return refuse(userText("The included file {:.200} cannot be found. Put it beside this one.", name));
    const fs::path key = sameFileKey(*path);
    if (std::ranges::count(m_openFiles, key, sameFileKey) > 0)
        return refuse(userText("Including {:.200} goes round in a circle.", name));
    if (m_openFiles.size() > maxIncludeDepth)
        return refuse(userText("Files include each other deeper than the limit of {}.", maxIncludeDepth));
    if (++m_includeCount > maxIncludeCount)
        return refuse(userText("More than the limit of {} files are included.", formatCount(maxIncludeCount)));

    m_content.includedFiles.insert(key);
    if (std::error_code error; fs::is_empty(*path, error))
        return {};
    auto lines = LineReader::open(path->string());
    return lines ? read(*lines) : failureOf(lines);
}

} // namespace

bool isConfFile(std::string_view head)
{
    const std::vector<std::string_view> lines = meaningfulLines(head);
    // As the gres.conf of a site with no GPUs.
    if (lines.empty())
        return !trimmed(head).empty();
    return std::ranges::any_of(lines, [](std::string_view line) {
        const std::string_view key = firstKeyOf(line);
        const bool isGpuDevice = equalsIgnoringCase(key, "Name") && lowerCased(line).find("gpu") != std::string::npos;
        const bool isInclude = includeOf(trimmed(line.substr(0, line.find('#')))).has_value();
        return isSlurmKey(key) || isGpuDevice || isInclude;
    });
}

Result<ConfContent> readConf(LineReader &lines)
{
    ConfReader reader;
    return reader.read(lines).map([&reader] { return std::move(reader).take(); });
}

fs::path sameFileKey(const fs::path &path)
{
    std::error_code error;
    const fs::path resolved = fs::canonical(path, error);
    return error ? path : resolved;
}

} // namespace corehour::cluster
