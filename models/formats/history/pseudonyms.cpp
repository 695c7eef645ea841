#include "models/formats/history/pseudonyms.h"

#include <map>

#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/scenario/plan/plan.h"

namespace corehour {
namespace {

constexpr std::string_view userPrefix = "user";
constexpr std::string_view accountPrefix = "account";

std::string pseudonymOf(std::string_view prefix, std::string_view name)
{
    const bool isPseudonym = name.size() == prefix.size() + 11 && name.starts_with(prefix) && name[prefix.size()] == '-'
                             && name.find_first_not_of("0123456789abcdef", prefix.size() + 1) == std::string_view::npos;
    if (name.empty() || name == "root" || isPseudonym)
        return std::string(name);
    return fmt::format("{}-{:010x}", prefix, Hasher().add(prefix).add(name).result() >> 24U);
}

/// Moves strings into a new pool, in which a name is only if something still refers to it.
class Repooler
{
public:
    Repooler(const std::vector<std::string> &strings, StringPool &pool, std::string_view prefix = {})
        : m_strings(strings)
        , m_pool(pool)
        , m_prefix(prefix)
        , m_newIds(strings.size())
    {
    }

    void move(StringId &id)
    {
        if (m_newIds[id] == 0)
            m_newIds[id] = m_pool.intern(m_prefix.empty() ? m_strings[id] : pseudonymOf(m_prefix, m_strings[id]));
        id = m_newIds[id];
    }

    void move(std::vector<StringId> &ids)
    {
        for (StringId &id : ids)
            move(id);
    }

private:
    const std::vector<std::string> &m_strings;
    StringPool &m_pool;
    std::string_view m_prefix;
    std::vector<StringId> m_newIds;
};

/// Of the fields that name accounts as the jobs do.
bool namesAccounts(std::string_view key)
{
    return key == "owner" || key == "accounts" || key.ends_with("Accounts");
}

bool isPattern(std::string_view name)
{
    return name.find('*') != std::string_view::npos;
}

/// An exception keeps its mark. A pattern is no name, and stays as it is.
void renameAccounts(Value &value)
{
    const auto rename = [](std::string &name) {
        const std::size_t mark = name.starts_with('!') ? 1 : 0;
        if (!isPattern(name))
            name = name.substr(0, mark) + pseudonymOf(accountPrefix, name.substr(mark));
    };
    if (auto *names = std::get_if<Names>(&value))
        std::ranges::for_each(*names, rename);
    else if (auto *name = std::get_if<std::string>(&value))
        rename(*name);
}

/// `holders` are the designs in which the change's association may be found, under its real name.
void applyPseudonyms(Change &change, std::initializer_list<const Scenario *> holders)
{
    const std::string_view key = lastPathPart(change.path);
    if (namesAccounts(key))
        renameAccounts(change.value);
    Names parts = splitList(change.path, '.');
    if (parts.size() < 2 || parts[0] != "associations")
        return;
    const bool isUser = std::ranges::any_of(holders, [&parts](const Scenario *scenario) {
        const Association *association = findById(scenario->associations, parts[1]);
        return association && association->isUser;
    });
    const std::string_view prefix = isUser ? userPrefix : accountPrefix;
    if (auto *text = std::get_if<std::string>(&change.value); text && (key == "name" || key == "parent"))
        *text = pseudonymOf(key == "name" ? prefix : accountPrefix, *text);
    parts[1] = pseudonymOf(prefix, parts[1]);
    change.path = joined(parts, ".");
}

} // namespace

void applyPseudonyms(Plan &plan)
{
    for (Option &option : plan.options) {
        const Scenario scenario = resolve(plan, option.id).scenario;
        for (Change &change : option.changes)
            applyPseudonyms(change, {&scenario, &plan.baseline});
    }
    applyPseudonyms(plan.baseline);
    plan.usesPseudonyms = true;
}

void applyPseudonyms(Workload &workload)
{
    StringPool pool;
    Repooler(workload.strings, pool, userPrefix).move(workload.jobs.user);
    Repooler(workload.strings, pool, accountPrefix).move(workload.jobs.account);
    Repooler others(workload.strings, pool);
    others.move(workload.jobs.partitions);
    others.move(workload.jobs.qos);
    others.move(workload.jobs.reservation);
    for (Request &request : workload.requests) {
        others.move(request.gpuModel);
        others.move(request.features);
        others.move(request.requiredHosts);
    }
    workload.strings = pool.strings();
}

void applyPseudonyms(Scenario &scenario)
{
    std::map<std::string, std::string> newIds;
    for (Association &association : scenario.associations) {
        const std::string_view prefix = association.isUser ? userPrefix : accountPrefix;
        association.name = pseudonymOf(prefix, nameOf(association));
        association.id = newIds[association.id] = pseudonymOf(prefix, association.id);
    }
    for (Association &association : scenario.associations)
        association.parent = newIds[association.parent];
    forEachValue(scenario, [&scenario](const std::string &, const Location &at) {
        if (namesAccounts(at.member->key)) {
            Value value = at.value();
            renameAccounts(value);
            RecordEditor(scenario).editorOf(at.owner).set(*at.member, value);
        }
    });
}

Names accountPatternPaths(const Scenario &scenario)
{
    Names paths;
    forEachValue(scenario, [&paths](const std::string &path, const Location &at) {
        const Value value = namesAccounts(at.member->key) ? at.value() : Value();
        const auto *names = std::get_if<Names>(&value);
        if (names
            && std::ranges::any_of(*names, [](const std::string &name) { return isPattern(name) && name != "*"; }))
            paths.push_back(path);
    });
    return paths;
}

} // namespace corehour
