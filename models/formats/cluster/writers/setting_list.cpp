#include "models/formats/cluster/writers/setting_list.h"

#include "models/formats/slurm/slurm_values.h"

namespace corehour::cluster {

SettingList &SettingList::addTime(std::string_view key, std::optional<Seconds> time)
{
    return time ? add(key, formatSlurmDuration(divideRoundingUp(*time, minute) * minute)) : *this;
}

SettingList &SettingList::add(const MemoryRules &memory)
{
    if (!memory.defaultPerCoreMib)
        add("DefMemPerNode", memory.defaultPerNodeMib);
    return add("DefMemPerCPU", memory.defaultPerCoreMib).add("MaxMemPerCPU", memory.maxPerCoreMib);
}

std::string_view spellingOf(PreemptMode mode)
{
    switch (mode) {
    case PreemptMode::Off:
        return "OFF";
    case PreemptMode::Requeue:
        return "REQUEUE";
    case PreemptMode::Cancel:
        return "CANCEL";
    case PreemptMode::Inherit:
        break;
    }
    return {};
}

std::string_view spellingOf(ListedState state)
{
    switch (state) {
    case ListedState::Down:
        return "DOWN";
    case ListedState::Cloud:
        return "CLOUD";
    case ListedState::Future:
        return "FUTURE";
    case ListedState::Up:
        break;
    }
    return {};
}

std::string NameIndex::of(const std::string &id) const
{
    return id.empty() ? id : m_names.at(id);
}

Names NameIndex::of(const Names &ids) const
{
    Names names;
    for (const std::string &id : ids)
        names.push_back(of(id));
    return names;
}

} // namespace corehour::cluster
