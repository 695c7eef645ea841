#pragma once

#include "models/scenario/plan/scenario.h"

#include <unordered_map>
#include <unordered_set>

namespace corehour::cluster {

/// Hands out the ids of one list. Options refer to ids, so those of the baseline are never given to anything else.
class IdPool
{
public:
    IdPool() = default;

    template <typename Item>
    explicit IdPool(const std::vector<Item> &baseline)
    {
        for (const Item &item : baseline)
            m_taken.insert(item.id);
    }

    std::string make(std::string_view name);

private:
    std::unordered_set<std::string> m_taken;
    /// Saves counting from 2 each time, for thousands of names with one stem.
    std::unordered_map<std::string, int> m_lastNumbers;
};

/// The baseline's items by name, for an import that replaces their list.
template <typename Item>
class FormerItems
{
public:
    explicit FormerItems(const std::vector<Item> &baseline)
        : m_ids(baseline)
    {
        for (const Item &item : baseline)
            m_items.emplace(nameOf(item), item);
    }

    /// The item of this name as it was, or else a new one.
    Item take(const std::string &name)
    {
        auto former = m_items.extract(name);
        return former ? std::move(former.mapped()) : Item{.id = m_ids.make(name), .name = name};
    }

private:
    IdPool m_ids;
    std::unordered_map<std::string, Item> m_items;
};

} // namespace corehour::cluster
