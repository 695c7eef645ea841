#include "models/scheduler/node_set.h"

namespace corehour::engine {

bool NodeSet::hasAtLeast(std::int64_t count) const
{
    for (auto word = m_words.begin(); word != m_words.end() && count > 0; ++word)
        count -= *word == 0 ? 0 : std::popcount(*word);
    return count <= 0;
}

bool NodeSet::intersects(const NodeSet &other) const
{
    return !std::ranges::equal(m_words, other.m_words, [](Word a, Word b) { return (a & b) == 0; });
}

} // namespace corehour::engine
