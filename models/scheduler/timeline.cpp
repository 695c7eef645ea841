#include "models/scheduler/timeline.h"

namespace corehour::engine {

Timeline::Timeline(const NodeSet &island)
    : m_extent(island.extent())
    , m_begins{-never}
    , m_fromMiddle(island)
{
    m_fromMiddle.clear();
    m_stretches.push_back(std::make_unique<Stretch>(Stretch{m_fromMiddle, m_fromMiddle, m_fromMiddle}));
}

void Timeline::clear()
{
    m_begins.resize(1);
    m_window = {};
}

void Timeline::promise(const Placement &placement, Seconds start, Seconds end)
{
    const std::size_t first = splitAt(start);
    const std::size_t last = splitAt(end);
    for (const Share &share : placement) {
        for (std::size_t index = first; index < last; ++index)
            m_stretches[index]->promised.insert(share.firstNode, share.nodeCount);
        m_stretches[last]->returned.insert(share.firstNode, share.nodeCount);
    }
    m_window = {};
}

void Timeline::erasePromised(NodeSet &nodes, Seconds from, Seconds until)
{
    if (m_begins.size() == 1)
        return;
    const auto isAhead = [this](std::size_t index, Seconds time) {
        return index < m_begins.size() && m_begins[index] <= time;
    };
    Window &window = m_window;
    const bool movesOn = window.end > 0 && m_begins[window.first] <= from && m_begins[window.end - 1] <= until;
    while (movesOn && isAhead(window.first + 1, from))
        ++window.first;
    if (movesOn && window.first < window.middle) {
        for (; isAhead(window.end, until); ++window.end)
            m_fromMiddle.assignEither(m_fromMiddle, m_stretches[window.end]->promised, m_extent);
    } else {
        const std::size_t end = stretchAt(until) + 1;
        window = {stretchAt(from), end, end};
        m_fromMiddle.clear();
        const NodeSet *later = &m_fromMiddle;
        for (std::size_t index = window.middle; index > window.first; --index) {
            Stretch &stretch = *m_stretches[index - 1];
            stretch.toMiddle.assignEither(stretch.promised, *later, m_extent);
            later = &stretch.toMiddle;
        }
    }
    nodes.assignDifference(nodes, m_stretches[window.first]->toMiddle, m_extent);
    nodes.assignDifference(nodes, m_fromMiddle, m_extent);
}

Seconds Timeline::nextReturn(const NodeSet &nodes, Seconds after) const
{
    for (std::size_t index = stretchAt(after) + 1; index < m_begins.size(); ++index) {
        if (m_stretches[index]->returned.intersects(nodes, m_extent))
            return m_begins[index];
    }
    return never;
}

std::size_t Timeline::stretchAt(Seconds time) const
{
    const std::size_t guess = m_window.first;
    if (guess + 1 < m_begins.size() && m_begins[guess] <= time && time < m_begins[guess + 1])
        return guess;
    return std::ranges::upper_bound(m_begins, time) - m_begins.begin() - 1;
}

/// Returns the stretch that then begins at this time.
std::size_t Timeline::splitAt(Seconds time)
{
    const std::size_t earlier = stretchAt(time);
    if (m_begins[earlier] == time)
        return earlier;
    if (m_stretches.size() == m_begins.size())
        m_stretches.push_back(std::make_unique<Stretch>(*m_stretches.front()));
    const auto place = static_cast<std::ptrdiff_t>(earlier + 1);
    const auto spare = m_stretches.begin() + std::ssize(m_begins);
    (*spare)->promised = m_stretches[earlier]->promised;
    (*spare)->returned.clear();
    std::rotate(m_stretches.begin() + place, spare, spare + 1);
    m_begins.insert(m_begins.begin() + place, time);
    return earlier + 1;
}

} // namespace corehour::engine
