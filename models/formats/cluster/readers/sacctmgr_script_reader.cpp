#include "models/formats/cluster/readers/sacctmgr_script_reader.h"

#include "models/core/strings.h"
#include "models/formats/cluster/key_values.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

/// One line of either form.
struct Statement {
    std::string entity;
    std::string name;
    std::vector<Setting> settings;
    bool modifies = false;
};

bool isDumpLine(std::string_view line)
{
    return isOneOf(takeWord(line), "Cluster Parent Account User QOS") && takeWord(line) == "-";
}

bool isCommand(std::string_view line)
{
    return takeWord(line) == "sacctmgr";
}

/// As "User - 'ann':Fairshare=1:MaxWallDurationPerJob=1-00:00:00".
Statement dumpStatement(std::string_view line)
{
    Statement statement{.entity = lowerCased(takeWord(line))};
    takeWord(line);
    statement.name = takeWord(line, ":");
    while (!line.empty() && statement.settings.size() <= maxSettingCount) {
        const std::string word = takeWord(line, ":");
        // A time and a GPU model have colons of their own.
        const bool goesOn = !statement.settings.empty()
                            && (firstKeyOf(word).empty() || statement.settings.back().value.ends_with("gres/gpu"));
        if (goesOn)
            statement.settings.back().value += ':' + word;
        else
            statement.settings.push_back(settingOf(word));
    }
    return statement;
}

/// As "sacctmgr -i add qos short MaxWall=60" or "sacctmgr modify qos where name=short set Priority=5".
std::optional<Statement> commandStatement(std::string_view line)
{
    takeWord(line);
    while (line.starts_with('-'))
        takeWord(line);
    const std::string verb = takeWord(line);
    if (!isOneOf(verb, "add create modify update"))
        return std::nullopt;
    Statement statement{.entity = lowerCased(takeWord(line)), .modifies = isOneOf(verb, "modify update")};
    while (!line.empty() && !line.starts_with('#') && statement.settings.size() <= maxSettingCount) {
        const std::string word = takeWord(line);
        Setting setting = settingOf(word);
        if (isOneOf(word, "where set ||") || word.starts_with('-')
            || (isOneOf(setting.key, "Cluster") && setting.value.starts_with('$')))
            continue;
        if (setting.key == word || isOneOf(setting.key, "Name Names"))
            statement.name = setting.key == word ? word : setting.value;
        else
            statement.settings.push_back(std::move(setting));
    }
    return statement;
}

class ScriptReader
{
public:
    Status readLine(std::string_view line, const Entry &place);
    Records take() && { return std::move(m_records); }

private:
    Status add(const Statement &statement, Entry entry);
    Status addToEachAccount(Entry user);

    Records m_records;
    std::string m_cluster;
    /// Set by a dump's Parent lines.
    std::string m_parent;
};

Status ScriptReader::readLine(std::string_view line, const Entry &place)
{
    // A script may also set the shell's options and variables.
    if (line.empty() || line.starts_with('#') || line.starts_with("set -") || !firstKeyOf(line).empty())
        return {};
    std::optional<Statement> statement;
    if (isDumpLine(line))
        statement = dumpStatement(line);
    else if (isCommand(line))
        statement = commandStatement(line);
    if (!statement || statement->name.empty() || statement->settings.size() > maxSettingCount
        || !isOneOf(statement->entity, "cluster parent account user qos")) {
        return tl::unexpected(place.error(userText("This is neither a line of a sacctmgr dump nor a sacctmgr command "
                                                   "that adds or modifies a QOS, an account or a user.")));
    }
    if (statement->entity == "parent") {
        m_parent = statement->name;
        return {};
    }
    if (statement->entity == "cluster")
        m_cluster = statement->name;
    for (const std::string &name : splitList(statement->name)) {
        if (Status added = add({statement->entity, name, statement->settings, statement->modifies}, place); !added)
            return added;
    }
    return {};
}

Status ScriptReader::add(const Statement &statement, Entry entry)
{
    entry.subject = statement.entity == "qos" ? Subject::Qos : Subject::Association;
    entry.isChangeOnly = statement.modifies;
    entry.name = statement.entity == "cluster" ? "root" : statement.name;
    if (entry.subject == Subject::Association && !m_cluster.empty())
        entry.set({"Cluster", m_cluster});
    if (statement.entity == "account" && !m_parent.empty())
        entry.set({"Parent", m_parent});
    for (const Setting &setting : statement.settings)
        entry.set(setting);
    if (statement.entity != "user")
        return m_records.add(std::move(entry));
    entry.set({"User", statement.name});
    return addToEachAccount(std::move(entry));
}

Status ScriptReader::addToEachAccount(Entry user)
{
    const auto accounts = splitList(user.find("Account") ? user.value("Account") : m_parent);
    if (accounts.empty())
        return tl::unexpected(user.error(userText("The user's account is not given.")));
    Names partitions = splitList(user.value("Partition"));
    if (partitions.empty())
        partitions.emplace_back();
    for (const std::string &account : accounts) {
        user.name = account;
        user.set({"Account", account});
        for (const std::string &partition : partitions) {
            user.set({"Partition", partition});
            if (Status added = m_records.add(user); !added)
                return added;
        }
    }
    return {};
}

} // namespace

bool isSacctmgrScript(std::string_view head)
{
    return std::ranges::any_of(meaningfulLines(head), [](std::string_view line) {
        return isDumpLine(line) || (isCommand(line) && commandStatement(line));
    });
}

Result<Records> readSacctmgrScript(LineReader &lines)
{
    ScriptReader reader;
    const auto file = std::make_shared<const std::string>(lines.path());
    while (const auto line = lines.next()) {
        const Entry place{.source = Source::Configuration, .file = file, .line = lines.lineNumber()};
        if (const Status understood = reader.readLine(trimmed(*line), place); !understood)
            return failureOf(understood);
    }
    return lines.status().map([&reader] { return std::move(reader).take(); });
}

} // namespace corehour::cluster
