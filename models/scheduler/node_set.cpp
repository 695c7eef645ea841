#include "models/scheduler/node_set.h"

namespace corehour::engine {

bool NodeSet::hasAtLeast(std::int64_t count) const
{
    for (auto word = m_words.begin(); word != m_words.end() && count > 0; ++word)
        count -= *word == 0 ? 0 : countOf(*word);
    return count <= 0;
}

NodeSet::Extent NodeSet::extent() const
{
    Extent extent = whole();
    const auto isEmptyPair = [this](std::size_t word) { return (m_words[word] | m_words[word + 1]) == 0; };
    while (extent.firstWord < extent.endWord && isEmptyPair(extent.firstWord))
        extent.firstWord += 2;
    while (extent.firstWord < extent.endWord && isEmptyPair(extent.endWord - 2))
        extent.endWord -= 2;
    return extent;
}

} // namespace corehour::engine
