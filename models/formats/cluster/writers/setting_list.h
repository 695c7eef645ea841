#pragma once

#include "models/core/strings.h"
#include "models/scenario/plan/scenario.h"

#include <fmt/core.h>

#include <unordered_map>

namespace corehour::cluster {

/// Key=Value pairs on their way into a file. One whose value is absent or empty is left out.
class SettingList
{
public:
    template <typename Value>
    SettingList &add(std::string_view key, const Value &value)
    {
        if (const std::string text = fmt::format("{}", value); !text.empty())
            m_pairs.push_back(fmt::format("{}={}", key, text));
        return *this;
    }

    template <typename Value>
    SettingList &add(std::string_view key, const std::optional<Value> &value)
    {
        return value ? add(key, *value) : *this;
    }

    SettingList &add(std::string_view key, const Names &names) { return add(key, joined(names, ",")); }

    /// Leaves out a value that is Slurm's default.
    template <typename Value>
    SettingList &addUnless(std::string_view key, const Value &value, const std::type_identity_t<Value> &usual)
    {
        return value == usual ? *this : add(key, value);
    }

    /// Rounded up to whole minutes, as Slurm keeps it.
    SettingList &addTime(std::string_view key, std::optional<Seconds> time);
    SettingList &add(const MemoryRules &memory);

    std::string text(std::string_view separator = " ") const { return joined(m_pairs, separator); }

private:
    Names m_pairs;
};

std::string_view spellingOf(PreemptMode mode);
std::string_view spellingOf(ListedState state);

/// The names of a list's items, by id.
class NameIndex
{
public:
    template <typename Item>
    explicit NameIndex(const std::vector<Item> &items)
    {
        for (const Item &item : items)
            m_names.emplace(item.id, nameOf(item));
    }

    /// Empty for an empty id.
    std::string of(const std::string &id) const;
    Names of(const Names &ids) const;

private:
    std::unordered_map<std::string, std::string> m_names;
};

} // namespace corehour::cluster
