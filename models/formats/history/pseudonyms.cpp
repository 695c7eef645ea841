#include "models/formats/history/pseudonyms.h"

#include <map>

#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/scenario/plan.h"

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

/// `holders` are the designs in which the change's association may be found, under its real name.
void applyPseudonyms(Change &change, std::initializer_list<const Scenario *> holders)
{
    const std::string_view key = lastPathPart(change.path);
    if (auto *accounts = std::get_if<Names>(&change.value);
        accounts && (key == "allowedAccounts" || key == "deniedAccounts")) {
        for (std::string &account : *accounts)
            account = pseudonymOf(accountPrefix, account);
    }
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
    for (std::string &account : scenario.selection.accounts)
        account = pseudonymOf(accountPrefix, account);
    for (Partition &partition : scenario.partitions) {
        for (Names *accounts : {&partition.allowedAccounts, &partition.deniedAccounts}) {
            for (std::string &account : *accounts)
                account = pseudonymOf(accountPrefix, account);
        }
    }
}

} // namespace corehour
