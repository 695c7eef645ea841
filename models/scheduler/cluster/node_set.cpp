#include "models/scheduler/cluster/node_set.h"

namespace corehour::engine {

std::int64_t NodeSet::count() const
{
    std::int64_t count = 0;
    for (const Word word : m_words)
        count += countOf(word);
    return count;
}

bool NodeSet::hasAtLeast(std::int64_t count) const
{
    for (auto word = m_words.begin(); word != m_words.end() && count > 0; ++word)
        count -= *word == 0 ? 0 : countOf(*word);
    return count <= 0;
}

} // namespace corehour::engine
