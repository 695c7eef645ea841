#include "models/scheduler/node_set.h"

#include <functional>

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

NodeSet &NodeSet::operator|=(const NodeSet &other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_or());
    return *this;
}

NodeSet &NodeSet::operator&=(const NodeSet &other)
{
    assignBoth(*this, other);
    return *this;
}

NodeSet &NodeSet::operator-=(const NodeSet &other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), [](Word a, Word b) { return a & ~b; });
    return *this;
}

void NodeSet::assignBoth(const NodeSet &a, const NodeSet &b)
{
    m_words.resize(a.m_words.size());
    std::ranges::transform(a.m_words, b.m_words, m_words.begin(), std::bit_and());
}

} // namespace corehour::engine
