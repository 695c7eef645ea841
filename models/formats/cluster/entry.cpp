#include "models/formats/cluster/entry.h"

#include "models/core/strings.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace corehour::cluster {
namespace {

struct Alias {
    Subject subject;
    std::string_view key;
    std::string_view otherKeys;
};

constexpr std::array aliases{
    Alias{Subject::Node, "CPUs", "Procs CPUTot"},
    Alias{Subject::Node, "Features", "Feature AvailableFeatures"},
    Alias{Subject::Partition, "OverSubscribe", "Shared"},
    Alias{Subject::Qos, "MaxWall", "MaxWallDurationPerJob"},
    Alias{Subject::Qos, "MaxTRES", "MaxTRESPerJob"},
    Alias{Subject::Qos, "MaxJobsPerUser", "MaxJobs"},
    Alias{Subject::Qos, "MaxCPUs", "MaxCPUsPerJob"},
    Alias{Subject::Qos, "MaxNodes", "MaxNodesPerJob"},
    Alias{Subject::Qos, "MaxSubmitJobsPerUser", "MaxSubmitPerUser MaxSubmit MaxSubmitJobs"},
    Alias{Subject::Qos, "MaxSubmitJobsPerAccount", "MaxSubmitPerAccount"},
    Alias{Subject::Qos, "MaxJobsAccruePerUser", "MaxJobsAccrue"},
    Alias{Subject::Qos, "MaxTRESRunMinsPerUser", "MaxTRESRunMinPerUser MaxTRESRunMins"},
    Alias{Subject::Qos, "MaxTRESRunMinsPerAccount", "MaxTRESRunMinPerAccount"},
    Alias{Subject::Qos, "GrpSubmitJobs", "GrpSubmit"},
    Alias{Subject::Qos, "GrpTRESRunMins", "GrpTRESRunMin"},
    Alias{Subject::Association, "Partition", "Partitions"},
    Alias{Subject::Association, "Fairshare", "Share Shares"},
    Alias{Subject::Association, "Parent", "ParentName ParName"},
    Alias{Subject::Association, "QOS", "QosLevel"},
    Alias{Subject::Association, "DefaultQOS", "DefQOS"},
    Alias{Subject::Association, "MaxWall", "MaxWallDurationPerJob"},
    Alias{Subject::Association, "MaxTRES", "MaxTRESPerJob"},
    Alias{Subject::Association, "MaxTRESMins", "MaxTRESMinsPerJob"},
    Alias{Subject::Association, "MaxCPUs", "MaxCPUsPerJob"},
    Alias{Subject::Association, "MaxNodes", "MaxNodesPerJob"},
    Alias{Subject::Association, "MaxSubmitJobs", "MaxSubmit"},
    Alias{Subject::Association, "GrpSubmitJobs", "GrpSubmit"},
    Alias{Subject::Association, "GrpTRESRunMins", "GrpTRESRunMin"},
};

/// Slurm keeps each of these pairs in one variable, so setting either undoes the other.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> rivals{
    {{"DefMemPerCPU", "DefMemPerNode"}, {"MaxMemPerCPU", "MaxMemPerNode"}, {"Sockets", "SocketsPerBoard"}}};

std::string_view rivalOf(std::string_view key)
{
    for (const auto &[one, other] : rivals) {
        if (equalsIgnoringCase(key, one))
            return other;
        if (equalsIgnoringCase(key, other))
            return one;
    }
    return key;
}

/// sacctmgr shortens whom a limit of a QOS is for, as in MaxJobsPU.
std::string withWholeSuffix(const std::string &key)
{
    using Suffixes = std::pair<std::string_view, std::string_view>;
    const std::string lower = lowerCased(key);
    for (const auto &[brief, whole] : {Suffixes{"pu", "PerUser"}, {"pa", "PerAccount"}, {"peracct", "PerAccount"}}) {
        if (lower.starts_with("max") && lower.ends_with(brief))
            return key.substr(0, key.size() - brief.size()).append(whole);
    }
    return key;
}

} // namespace

const Setting *Entry::find(std::string_view key) const
{
    const auto found =
        std::ranges::find_if(settings, [key](const Setting &setting) { return equalsIgnoringCase(setting.key, key); });
    return found == settings.end() ? nullptr : &*found;
}

std::string_view Entry::value(std::string_view key) const
{
    const Setting *setting = find(key);
    return setting ? setting->value : std::string_view();
}

void Entry::set(Setting setting)
{
    if (subject == Subject::Qos)
        setting.key = withWholeSuffix(setting.key);
    const auto *alias = std::ranges::find_if(aliases, [&](const Alias &candidate) {
        return candidate.subject == subject && isOneOf(setting.key, candidate.otherKeys);
    });
    if (alias != aliases.end())
        setting.key = alias->key;
    if (setting.mayBeCut && find(setting.key))
        return;
    std::erase_if(settings, [&, rival = rivalOf(setting.key)](const Setting &old) {
        return equalsIgnoringCase(old.key, setting.key) || equalsIgnoringCase(old.key, rival);
    });
    settings.push_back(std::move(setting));
}

void Entry::overlay(const Entry &later)
{
    if (!later.isChangeOnly)
        source = later.source;
    isChangeOnly = isChangeOnly && later.isChangeOnly;
    file = later.file;
    line = later.line;
    for (const Setting &setting : later.settings)
        set(setting);
}

std::vector<Entry> mergedBy(std::span<const Entry> entries, const std::function<std::string(const Entry &)> &keyOf)
{
    std::vector<Entry> merged;
    std::unordered_map<std::string, std::size_t> places;
    for (const Entry &entry : entries) {
        const auto [place, isNew] = places.emplace(keyOf(entry), merged.size());
        if (isNew)
            merged.push_back(entry);
        else
            merged[place->second].overlay(entry);
    }
    return merged;
}

} // namespace corehour::cluster
