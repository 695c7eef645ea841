#include "models/formats/cluster/writers/export_checks.h"

#include "models/core/strings.h"
#include "models/formats/cluster/entry.h"
#include "models/formats/cluster/key_values.h"

#include <set>

namespace corehour::cluster {
namespace {

class NameChecker
{
public:
    /// The keywords are those that Slurm reads in this place.
    void check(Phrase kind, std::string_view name, std::string_view keywords = {})
    {
        const bool isPlain = !name.empty() && isKeyCharacter(name.front()) && std::ranges::all_of(name, [](char c) {
            return isKeyCharacter(c) || std::string_view("-.@+/").find(c) != std::string_view::npos;
        });
        if (m_status && !isPlain)
            m_status = fail(userText("{} “{}”: Slurm cannot take this name. Start with a letter or digit, and use only "
                                     "those and _ - . @ + /",
                                     kind.text(), name));
        if (m_status && isOneOf(name, keywords))
            m_status = fail(userText("{} “{}”: this name has a meaning of its own to Slurm.", kind.text(), name));
    }

    void checkAll(Phrase kind, const Names &names, std::string_view keywords = {})
    {
        for (const std::string &name : names)
            check(kind, name, keywords);
    }

    /// The accounting database ignores case.
    void checkDistinct(Phrase kind, std::string_view name, std::string_view keywords)
    {
        check(kind, name, keywords);
        if (m_status && !m_seen.emplace(kind.english(), lowerCased(name)).second)
            m_status = fail(userText("{} “{}”: this name is used twice, as Slurm ignores case.", kind.text(), name));
    }

    const Status &status() const { return m_status; }

private:
    Status m_status;
    std::set<std::pair<std::string, std::string>> m_seen;
};

Status checkType(const NodeType &type, NameChecker &names)
{
    if (type.cores % type.threadsPerCore != 0 || type.reservedCores % type.threadsPerCore != 0)
        return fail(userText("Slurm needs the cores of “{}”, and those kept for the system, to be a multiple of its "
                             "threads per core.",
                             nameOf(type)));
    for (const Gpu &gpu : type.gpus) {
        if (!gpu.name.empty())
            names.check(Phrase("GPU model"), gpu.name, "no_consume");
        if (gpu.name.empty() != type.gpus.front().name.empty())
            return fail(userText("Slurm needs all the GPUs of “{}” to have a model, or none of them.", nameOf(type)));
    }
    return {};
}

} // namespace

Status checkExportable(const Scenario &scenario, const NodeLayout &layout)
{
    NameChecker names;
    names.checkAll(Phrase("Node"), layout.names, "ALL DEFAULT");
    for (const NodeGroup &group : scenario.groups) {
        if (group.count == 0)
            continue;
        if (Status typeIsValid = checkType(*findById(scenario.nodeTypes, group.type), names); !typeIsValid)
            return typeIsValid;
        names.checkAll(Phrase("Feature"), group.features, "N/A");
    }
    for (const Partition &partition : scenario.partitions) {
        names.check(Phrase("Partition"), nameOf(partition), "DEFAULT");
        names.checkAll(Phrase("Account"), partition.allowedAccounts, "ALL N/A");
        names.checkAll(Phrase("Account"), partition.deniedAccounts, "ALL N/A");
    }
    for (const TopologySwitch &entry : scenario.scheduling.topology) {
        names.check(Phrase("Switch"), nameOf(entry));
        names.checkAll(Phrase("Switch"), entry.switches);
    }
    for (const Qos &qos : scenario.qos)
        names.checkDistinct(Phrase("QOS"), nameOf(qos), "ALL N/A");
    for (const Association &association : scenario.associations) {
        if (association.isUser)
            names.check(Phrase("User"), nameOf(association), "N/A");
        else
            names.checkDistinct(Phrase("Account"), nameOf(association), "root");
    }
    return names.status();
}

} // namespace corehour::cluster
