#include "models/scheduler/queue/demand_tree.h"

namespace corehour::engine {

bool DemandTree::Least::passes(const KindTest &test) const
{
    if (!kind || !test || kind->timeLimit == timeLimit)
        return kind && (!test || test(*kind));
    JobKind shortest = *kind;
    shortest.timeLimit = timeLimit;
    return test(shortest);
}

void DemandTree::set(std::size_t slot, const JobKind *kind)
{
    Least least = kind ? Least{kind, kind->shape->memoryMib(), kind->timeLimit} : Least();
    for (std::size_t node = capacity() + slot; node > 0 && m_nodes[node] != least; node /= 2) {
        m_nodes[node] = least;
        const Least &sibling = m_nodes[node ^ 1U];
        const Least &leaner = sibling.memoryMib < least.memoryMib ? sibling : least;
        least = {leaner.kind, leaner.memoryMib, std::min(least.timeLimit, sibling.timeLimit)};
    }
}

std::optional<std::size_t> DemandTree::find(std::size_t from, const KindTest &test) const
{
    if (from >= capacity())
        return std::nullopt;
    if (from > 0 && m_nodes[capacity() + from].passes(test))
        return from;
    const Least &all = m_nodes[1];
    if (!all.passes(test))
        return std::nullopt;
    for (std::size_t node = from == 0 ? 1 : capacity() + from;;) {
        if (m_nodes[node] != all && !m_nodes[node].passes(test)) {
            node >>= static_cast<unsigned>(std::countr_one(node));
            if (node++ == 0)
                return std::nullopt;
        } else if (node < capacity()) {
            node *= 2;
        } else {
            return node - capacity();
        }
    }
}

} // namespace corehour::engine
