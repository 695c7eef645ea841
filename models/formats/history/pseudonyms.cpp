#include "models/formats/history/pseudonyms.h"

#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/scenario/plan/plan.h"

#include <QMessageAuthenticationCode>

#include <set>

namespace corehour {
namespace {

constexpr std::string_view userPrefix = "user";
constexpr std::string_view accountPrefix = "account";

// The length tells the two kinds of pseudonym apart.
constexpr std::size_t unkeyedDigits = 10;
constexpr std::size_t keyedDigits = 12;

bool isPseudonym(std::string_view name, std::string_view prefix, std::size_t digits)
{
    return name.size() == prefix.size() + 1 + digits && name.starts_with(prefix) && name[prefix.size()] == '-'
           && name.find_first_not_of("0123456789abcdef", prefix.size() + 1) == std::string_view::npos;
}

/// The secret is applied to this and not to the name, since older projects hold nothing else.
std::string unkeyedPseudonym(std::string_view prefix, std::string_view name)
{
    return fmt::format("{}-{:010x}", prefix, Hasher().add(prefix).add(name).result() >> 24U);
}

std::string hmacDigits(const std::string &secret, std::string_view text)
{
    return QMessageAuthenticationCode::hash(QByteArrayView(text).toByteArray(), QByteArray::fromStdString(secret),
                                            QCryptographicHash::Sha256)
        .toHex()
        .left(keyedDigits)
        .toStdString();
}

/// Moves strings into a new pool, in which a name is only if something still refers to it.
class Repooler
{
public:
    using Renaming = std::function<std::string(const std::string &)>;

    Repooler(const std::vector<std::string> &strings, StringPool &pool, Renaming renamed = std::identity())
        : m_strings(strings)
        , m_pool(pool)
        , m_renamed(std::move(renamed))
        , m_newIds(strings.size())
    {
    }

    void move(StringId &id)
    {
        if (m_newIds[id] == 0)
            m_newIds[id] = m_pool.intern(m_renamed(m_strings[id]));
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
    Renaming m_renamed;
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

} // namespace

std::string Pseudonyms::keyId() const
{
    return hmacDigits(m_secret, "key id");
}

void Pseudonyms::learnSpellings(const Workload &workload)
{
    for (const StringId account : std::set(workload.jobs.account.begin(), workload.jobs.account.end())) {
        if (const std::string &name = workload.strings[account]; name != lowerCased(name))
            m_respelt[keyed(accountPrefix, unkeyedPseudonym(accountPrefix, name))] = pseudonymOf(accountPrefix, name);
    }
}

std::string Pseudonyms::keyed(std::string_view prefix, std::string_view unkeyed) const
{
    return fmt::format("{}-{}", prefix, hmacDigits(m_secret, unkeyed));
}

std::string Pseudonyms::pseudonymOf(std::string_view prefix, std::string_view name) const
{
    std::string text = prefix == accountPrefix ? lowerCased(name) : std::string(name);
    if (text.empty() || text == "root")
        return text;
    if (!isPseudonym(text, prefix, keyedDigits))
        text = keyed(prefix, isPseudonym(text, prefix, unkeyedDigits) ? text : unkeyedPseudonym(prefix, text));
    const auto respelt = m_respelt.find(text);
    return respelt == m_respelt.end() ? text : respelt->second;
}

/// An exception keeps its mark. A pattern is no name, and stays as it is.
void Pseudonyms::renameAccounts(Value &value) const
{
    const auto rename = [this](std::string &name) {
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
void Pseudonyms::applyTo(Change &change, std::initializer_list<const Scenario *> holders) const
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

void Pseudonyms::applyTo(Plan &plan) const
{
    for (Option &option : plan.options) {
        const Scenario scenario = resolve(plan, option.id).scenario;
        for (Change &change : option.changes)
            applyTo(change, {&scenario, &plan.baseline});
    }
    applyTo(plan.baseline);
    if (plan.approval) {
        for (NodeGroup &group : plan.approval->groups)
            group.owner = pseudonymOf(accountPrefix, group.owner);
    }
    plan.usesPseudonyms = true;
    plan.pseudonymKeyId = keyId();
}

void Pseudonyms::applyTo(Workload &workload) const
{
    StringPool pool;
    Repooler(workload.strings, pool, std::bind_front(&Pseudonyms::pseudonymOf, this, userPrefix))
        .move(workload.jobs.user);
    Repooler(workload.strings, pool, std::bind_front(&Pseudonyms::pseudonymOf, this, accountPrefix))
        .move(workload.jobs.account);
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

void Pseudonyms::applyTo(Scenario &scenario) const
{
    std::map<std::string, std::string> newIds;
    for (Association &association : scenario.associations) {
        const std::string_view prefix = association.isUser ? userPrefix : accountPrefix;
        association.name = pseudonymOf(prefix, nameOf(association));
        association.id = newIds[association.id] = pseudonymOf(prefix, association.id);
    }
    for (Association &association : scenario.associations)
        association.parent = newIds[association.parent];
    for (InferredCap &cap : scenario.inferred.caps) {
        for (Names *names : {&cap.only, &cap.except}) {
            for (std::string &name : *names)
                name = pseudonymOf(cap.holder == CapHolder::User ? userPrefix : accountPrefix, name);
        }
    }
    forEachValue(scenario, [&](const std::string &, const Location &at) {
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
