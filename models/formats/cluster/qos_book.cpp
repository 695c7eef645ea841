#include "models/formats/cluster/qos_book.h"

#include "models/core/strings.h"
#include "models/formats/cluster/limit_import.h"
#include "models/formats/cluster/qos_flags.h"

namespace corehour::cluster {
namespace {

void readFlags(Fields &fields, Qos &qos)
{
    if (fields.text("Flags")) {
        for (const QosFlag &flag : qosFlags)
            qos.*flag.member = false;
    }
    for (const auto &[key, isSet] : {std::pair{"Flags", true}, {"Flags+", true}, {"Flags-", false}}) {
        for (const std::string &name : splitList(fields.text(key).value_or(""))) {
            const auto *flag =
                std::ranges::find_if(qosFlags, [&name](const QosFlag &each) { return isOneOf(name, each.name); });
            // A job that breaks a limit by itself never runs, whether or not it is refused at once.
            if (flag != qosFlags.end())
                qos.*flag->member = isSet;
            else if (isSet && !isOneOf(name, "DenyOnLimit -1"))
                fields.omit("Flags=" + name);
        }
    }
}

} // namespace

QosBook::QosBook(std::vector<Qos> baseline, const Records &records, Findings &findings)
    : m_qos(std::move(baseline))
    , m_baselineCount(m_qos.size())
    , m_ids(m_qos)
{
    for (std::size_t index = 0; index < m_qos.size(); ++index)
        m_indexes.emplace(lowerCased(nameOf(m_qos[index])), index);
    const auto entries =
        mergedBy(records.about(Subject::Qos), [](const Entry &entry) { return lowerCased(entry.name); });
    for (const Entry &entry : entries)
        m_defined.push_back(idOf(entry.name));
    for (const Entry &entry : entries)
        read(entry, findings);
}

std::string QosBook::idOf(std::string_view name)
{
    if (name.empty())
        return {};
    const std::size_t index = indexOf(name);
    return m_qos[index].id;
}

Names QosBook::idsOf(const Names &names)
{
    Names ids;
    for (const std::string &name : names)
        ids.push_back(idOf(name));
    return ids;
}

std::size_t QosBook::indexOf(std::string_view name)
{
    const auto [place, isNew] = m_indexes.emplace(lowerCased(name), m_qos.size());
    if (isNew)
        m_qos.push_back({.id = m_ids.make(name), .name = std::string(name)});
    return place->second;
}

void QosBook::read(const Entry &entry, Findings &findings)
{
    const std::size_t index = indexOf(entry.name);
    Qos qos = m_qos[index];
    if (entry.source != Source::Listing && !entry.isChangeOnly)
        qos = {.id = qos.id, .name = qos.name};
    Fields fields(entry, findings);
    fields.read("Priority", qos.priority);
    fields.read("UsageFactor", qos.usageFactor);
    // It is printed as a time, but typed in seconds.
    const bool isPrinted = entry.value("GraceTime").find(':') != std::string_view::npos;
    fields.read("GraceTime", qos.graceTime, isPrinted ? Unit::Time : Unit::Count);
    fields.read(qos.preemptMode);
    if (const auto victims = fields.text("Preempt"))
        qos.preempts = idsOf(splitList(*victims));
    readLimit(fields, qos.perJob);
    readLimit(fields, "Max", "PerUser", qos.perUser);
    readLimit(fields, "Max", "PerAccount", qos.perAccount);
    readLimit(fields, "Grp", "", qos.total);
    readFlags(fields, qos);
    fields.omitRest("ID Descr Description Comment");
    fields.check(qos);
    m_qos[index] = std::move(qos);
}

std::vector<Qos> QosBook::finish(const Scenario &scenario, Findings &findings) &&
{
    std::unordered_set<std::string> wanted(m_defined.begin(), m_defined.end());
    Names undefined;
    for (const Qos &qos : std::span(m_qos).subspan(m_baselineCount)) {
        if (!wanted.contains(qos.id))
            undefined.push_back(qos.name);
    }
    if (!undefined.empty())
        findings.note(userText("No file defines the QOS {}. Add the output of sacctmgr --parsable2 show qos.",
                               someOf(undefined)));
    if (m_defined.empty())
        return std::move(m_qos);

    for (const Partition &partition : scenario.partitions) {
        wanted.insert(partition.qos);
        wanted.insert(partition.allowedQos.begin(), partition.allowedQos.end());
    }
    for (const Association &association : scenario.associations) {
        wanted.insert(association.defaultQos);
        wanted.insert(association.allowedQos.begin(), association.allowedQos.end());
    }
    for (const Qos &qos : m_qos)
        wanted.insert(qos.preempts.begin(), qos.preempts.end());
    std::erase_if(m_qos, [&wanted](const Qos &qos) { return !wanted.contains(qos.id); });
    return std::move(m_qos);
}

} // namespace corehour::cluster
