#include "models/formats/cluster/fields.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/host_list.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"

#include <algorithm>
#include <cmath>

namespace corehour::cluster {
namespace {

bool isNothing(std::string_view value)
{
    return value.empty() || isOneOf(value, "(null) N/A");
}

bool hasNoEffect(const Entry &entry, std::string_view value)
{
    if (isNothing(value) || isOneOf(value, "NO NONE OFF UNLIMITED INFINITE -1 00:00:00"))
        return true;
    // An accounting limit of zero forbids everything.
    return value == "0" && entry.subject != Subject::Qos && entry.subject != Subject::Association;
}

} // namespace

Fields::Fields(const Entry &entry, Findings &findings)
    : m_entry(entry)
    , m_findings(findings)
    , m_isRead(entry.settings.size())
{
}

const Setting *Fields::setting(std::string_view key)
{
    const Setting *found = m_entry.find(key);
    if (found)
        m_isRead[found - m_entry.settings.data()] = true;
    return found;
}

std::optional<std::string_view> Fields::text(std::string_view key)
{
    const Setting *found = setting(key);
    if (found && found->mayBeCut) {
        omit(key);
        m_findings.note(
            userText("Some values of {} are cut short and were left out. Run sacctmgr with --parsable2.", key));
    }
    if (!found || found->mayBeCut)
        return std::nullopt;
    return isNothing(found->value) ? std::string_view() : found->value;
}

std::optional<Names> Fields::names(std::string_view key)
{
    const auto value = text(key);
    if (!value)
        return std::nullopt;
    return equalsIgnoringCase(*value, "ALL") ? Names() : splitList(*value);
}

Names Fields::expand(std::string_view hostList)
{
    auto hosts = expandHostList(hostList);
    if (!hosts)
        m_findings.refuse(m_entry, hosts.error().cause);
    return std::move(hosts).value_or(Names());
}

void Fields::read(std::string_view key, bool &target)
{
    const std::string_view value = text(key).value_or("");
    if (isOneOf(value, "YES TRUE UP 1"))
        target = true;
    else if (isOneOf(value, "NO FALSE DOWN 0"))
        target = false;
    else if (!value.empty())
        refuse(key, userText("YES or NO"));
}

void Fields::read(std::string_view key, double &target)
{
    std::string value(text(key).value_or(""));
    if (value.empty() || value == "-1")
        return;
    // A spreadsheet may write a decimal comma. Before three digits it could as well be grouping thousands.
    if (const std::size_t comma = value.find(','); comma != std::string::npos && value.size() - comma != 4)
        value[comma] = '.';
    if (const auto number = parseNumber<double>(value); number && std::isfinite(*number))
        target = *number;
    else
        refuse(key, userText("a number such as 1.5"));
}

void Fields::read(PreemptMode &target)
{
    for (const std::string &mode : splitList(text("PreemptMode").value_or(""))) {
        if (isOneOf(mode, "CLUSTER"))
            target = PreemptMode::Inherit;
        else if (isOneOf(mode, "OFF"))
            target = PreemptMode::Off;
        else if (isOneOf(mode, "CANCEL CHECKPOINT"))
            target = PreemptMode::Cancel;
        else if (isOneOf(mode, "REQUEUE SUSPEND ON"))
            target = PreemptMode::Requeue;
        else if (!isOneOf(mode, "GANG WITHIN PRIORITY"))
            refuse("PreemptMode", userText("OFF, CANCEL, REQUEUE or SUSPEND"));
        if (!isOneOf(mode, "CLUSTER OFF CANCEL REQUEUE"))
            omit("PreemptMode=" + lowerCased(mode));
    }
}

void Fields::read(MemoryRules &target)
{
    for (const auto &[key, amount] : {std::pair{"DefMemPerCPU", &target.defaultPerCoreMib},
                                      {"DefMemPerNode", &target.defaultPerNodeMib},
                                      {"MaxMemPerCPU", &target.maxPerCoreMib}}) {
        read(key, *amount, Unit::Memory);
        if (*amount == 0)
            amount->reset();
    }
}

std::optional<std::int64_t> Fields::parse(std::string_view key, std::string_view value, Unit unit, std::int64_t most)
{
    if (value.empty() || isSlurmUnlimited(value))
        return std::nullopt;
    const bool isTime = unit == Unit::Time || unit == Unit::TimeLimit;
    const auto parser = unit == Unit::Memory ? parseSlurmMemory : parseSlurmCount;
    // In "128.000" a spreadsheet has grouped thousands.
    const bool mayBeGrouped = value.size() > 4 && value[value.size() - 4] == '.' && isDigit(value.back());
    const auto number = isTime ? parseSlurmDuration(value) : parser(mayBeGrouped ? "" : value);
    if (!number && isTime)
        refuse(key, userText("a time such as 2-12:00:00"));
    else if (!number)
        refuse(key, userText("a whole number, with no separator of thousands"));
    else if (*number > most)
        refuse(key, userText("at most {}", formatCount(most)));
    else
        return unit == Unit::TimeLimit ? divideRoundingUp(*number, minute) * minute : *number;
    return std::nullopt;
}

void Fields::refuse(std::string_view key, std::string_view expected)
{
    m_findings.refuse(m_entry, userText("{} is “{:.60}”, but must be {}.", key, m_entry.value(key), expected));
}

void Fields::omitRest(std::string_view harmless, std::span<const Unmodelled> known)
{
    for (std::size_t index = 0; index < m_isRead.size(); ++index) {
        const Setting &unread = m_entry.settings[index];
        if (m_isRead[index] || hasNoEffect(m_entry, unread.value) || isOneOf(unread.key, harmless))
            continue;
        const auto rule = std::ranges::find_if(
            known, [&unread](const Unmodelled &candidate) { return equalsIgnoringCase(candidate.key, unread.key); });
        if (rule == known.end())
            omit(unread.key);
        else if (!isOneOf(unread.value, rule->neutralValues))
            omit(rule->key);
    }
}

void Fields::check(RecordView record)
{
    forEachValue(record, [&](const std::string &path, const Location &at) {
        if (const Status valid = checkValue(*at.member, at.value()); !valid)
            m_findings.refuse(m_entry, userText("{}: {}", labelOfPath(record, path), valid.error().cause));
    });
}

} // namespace corehour::cluster
