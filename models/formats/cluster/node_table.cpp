#include "models/formats/cluster/node_table.h"

#include <numeric>

namespace corehour::cluster {

int totalOf(const GpuCounts &gpus)
{
    int total = 0;
    for (const auto &[model, count] : gpus)
        total += count;
    return total;
}

void NodeFacts::fillFrom(const NodeFacts &other)
{
    const auto fill = [&](auto... members) {
        ((this->*members = this->*members ? this->*members : other.*members), ...);
    };
    fill(&NodeFacts::cores, &NodeFacts::threadsPerCore, &NodeFacts::reservedCores, &NodeFacts::memoryMib,
         &NodeFacts::reservedMemoryMib, &NodeFacts::gpus, &NodeFacts::weight, &NodeFacts::features,
         &NodeFacts::partitions, &NodeFacts::listedAs, &NodeFacts::formerGroup);
    leastCores = std::max(leastCores, other.leastCores);
    leastMemoryMib = std::max(leastMemoryMib, other.leastMemoryMib);
    someFeatures.insert(other.someFeatures.begin(), other.someFeatures.end());
}

NodeTable::Nodes NodeTable::all() const
{
    Nodes nodes(size());
    std::iota(nodes.begin(), nodes.end(), 0);
    return nodes;
}

std::optional<std::uint32_t> NodeTable::find(const std::string &name) const
{
    const auto found = m_indexes.find(name);
    return found == m_indexes.end() ? std::nullopt : std::optional(found->second);
}

std::uint32_t NodeTable::findOrAdd(const std::string &name)
{
    const auto [place, isNew] = m_indexes.try_emplace(name, static_cast<std::uint32_t>(size()));
    if (isNew) {
        m_names.push_back(name);
        ++m_facts.emplace_back(m_distinct.try_emplace(NodeFacts()).first)->second;
    }
    return place->second;
}

void NodeTable::update(const Nodes &nodes, const std::function<void(NodeFacts &)> &change)
{
    std::unordered_map<const NodeFacts *, Distinct::iterator> successors;
    std::vector<Distinct::iterator> replaced;
    for (const std::uint32_t node : nodes) {
        Distinct::iterator &facts = m_facts[node];
        const auto [successor, isNew] = successors.try_emplace(&facts->first);
        if (isNew) {
            NodeFacts changed = facts->first;
            change(changed);
            successor->second = m_distinct.try_emplace(std::move(changed)).first;
            replaced.push_back(facts);
        }
        --facts->second;
        facts = successor->second;
        ++facts->second;
    }
    for (const Distinct::iterator facts : replaced) {
        if (facts->second == 0)
            m_distinct.erase(facts);
    }
}

} // namespace corehour::cluster
