#include "models/scheduler/policies/timeline.h"

#include "models/scheduler/cluster/node_slice.h"

namespace corehour::engine {
namespace {

/// `Set` is NodeSet or a NodeSlice.
template <typename Set>
class TimelineIn final : public Timeline
{
public:
    TimelineIn(const Set &empty, NodeIndex origin)
        : m_origin(origin)
        , m_intervals{{.begin = -never}}
        , m_sets{{empty, empty, empty}}
        , m_fromMiddle(empty)
        , m_scratch(empty)
    {
    }

    void clear() override
    {
        forgetSlots();
        m_intervals.resize(1);
        m_window = {};
    }

    void promise(std::span<const NodeShare> placement, Seconds start, Seconds end) override
    {
        const std::size_t first = splitAt(start);
        const std::size_t last = splitAt(end);
        const Set &nodes = nodesOf(placement);
        for (std::size_t interval = first; interval < last; ++interval)
            addTo(setsOf(interval).promised, nodes);
        addTo(setsOf(last).returned, nodes);
        noteSlot(start);
        m_window = {};
    }

    bool isPromised(const Placement &placement, Seconds from, Seconds until) override
    {
        const Set &nodes = nodesOf(placement);
        for (std::size_t interval = intervalAt(from); beginsBy(interval, until); ++interval) {
            if (setsOf(interval).promised.intersects(nodes))
                return true;
        }
        return false;
    }

    void erasePromised(NodeSet &nodes, Seconds from, Seconds until) override
    {
        if (m_intervals.size() == 1)
            return;
        if (m_window.end > 0 && beginsBy(m_window.first, from) && beginsBy(m_window.end - 1, until))
            slideWindow(beginsBy(m_window.first + 1, from) ? intervalAt(from) : m_window.first, until);
        else
            openWindow(intervalAt(from), until);
        m_scratch.assignEither(setsOf(m_window.first).toMiddle, m_fromMiddle);
        if constexpr (isSlice)
            m_scratch.eraseFrom(nodes, m_origin);
        else
            nodes -= m_scratch;
    }

    Seconds nextChange(const NodeSet &reach, const NodeSet &unpromised, Seconds length, Seconds limit) override
    {
        if constexpr (isSlice)
            return findChange(Set(reach, m_origin), Set(unpromised, m_origin), length, limit);
        else
            return findChange(reach, unpromised, length, limit);
    }

private:
    static constexpr bool isSlice = !std::is_same_v<Set, NodeSet>;

    struct Sets {
        Set promised;
        /// The nodes of the slots that end where this interval begins.
        Set returned;
        /// All that is promised from here to the window's middle.
        Set toMiddle;
    };

    struct Interval {
        Seconds begin = 0;
        std::size_t sets = 0;
    };

    /// The intervals from `first` and before `end` that were last asked about.
    struct Window {
        std::size_t first = 0;
        std::size_t middle = 0;
        std::size_t end = 0;
    };

    static void addTo(Set &set, const Set &more) { set.assignEither(set, more); }
    Sets &setsOf(std::size_t interval) { return m_sets[m_intervals[interval].sets]; }

    bool beginsBy(std::size_t interval, Seconds time) const
    {
        return interval < m_intervals.size() && m_intervals[interval].begin <= time;
    }

    std::size_t intervalAt(Seconds time) const
    {
        return countLeading(m_intervals, [time](const Interval &interval) { return interval.begin <= time; }) - 1;
    }

    const Set &nodesOf(std::span<const NodeShare> placement)
    {
        m_scratch.clear();
        for (const NodeShare &share : placement)
            m_scratch.insert(share.firstNode - m_origin, share.nodeCount);
        return m_scratch;
    }

    Seconds findChange(const Set &reach, const Set &unpromised, Seconds length, Seconds limit)
    {
        for (std::size_t interval = m_window.first + 1; interval < m_intervals.size(); ++interval) {
            const Sets &sets = setsOf(interval);
            if (!sets.returned.intersects(reach))
                continue;
            const Seconds time = m_intervals[interval].begin;
            if (time >= limit)
                return time;
            slideWindow(interval, time + length);
            m_scratch.assignDifference(reach, sets.toMiddle);
            m_scratch.assignDifference(m_scratch, m_fromMiddle);
            if (m_scratch != unpromised)
                return time;
        }
        return never;
    }

    void slideWindow(std::size_t first, Seconds until)
    {
        if (first >= m_window.middle) {
            openWindow(first, until);
            return;
        }
        std::size_t end = m_window.end;
        for (; beginsBy(end, until); ++end)
            addTo(m_fromMiddle, setsOf(end).promised);
        m_window.first = first;
        m_window.end = end;
    }

    void openWindow(std::size_t first, Seconds until)
    {
        const std::size_t end = std::max(first, intervalAt(until)) + 1;
        m_window = {first, end, end};
        m_fromMiddle.clear();
        Sets *later = &setsOf(end - 1);
        later->toMiddle = later->promised;
        for (std::size_t interval = end - 1; interval > first; --interval) {
            Sets &sets = setsOf(interval - 1);
            sets.toMiddle.assignEither(later->toMiddle, later->returned);
            later = &sets;
        }
    }

    /// Returns the interval that then begins at this time.
    std::size_t splitAt(Seconds time)
    {
        const std::size_t earlier = intervalAt(time);
        if (m_intervals[earlier].begin == time)
            return earlier;
        const std::size_t fresh = m_intervals.size();
        if (fresh == m_sets.size())
            m_sets.push_back(m_sets.front());
        m_sets[fresh].promised = setsOf(earlier).promised;
        m_sets[fresh].returned.clear();
        m_intervals.insert(m_intervals.begin() + static_cast<std::ptrdiff_t>(earlier + 1), {time, fresh});
        return earlier + 1;
    }

    NodeIndex m_origin;
    std::vector<Interval> m_intervals;
    /// In the order in which the intervals were made, so that a new one moves none.
    std::vector<Sets> m_sets;
    Window m_window;
    /// All that is promised from the window's middle to its end.
    Set m_fromMiddle;
    Set m_scratch;
};

/// Null if the nodes lie too far apart for any slice.
template <std::size_t WordCount = 2>
std::unique_ptr<Timeline> inSlices(NodeIndex origin, NodeIndex end)
{
    using Slice = NodeSlice<WordCount>;
    if (end - origin <= Slice::mostNodes)
        return std::make_unique<TimelineIn<Slice>>(Slice(), origin);
    if constexpr (WordCount < 16)
        return inSlices<WordCount + 2>(origin, end);
    return nullptr;
}

} // namespace

std::unique_ptr<Timeline> Timeline::of(const Cluster &cluster, RegionIndex region)
{
    const NodeSet &nodes = cluster.regions[region].nodes;
    NodeIndex end = nodes.firstPresent(0, cluster.size());
    const NodeIndex origin = end - end % NodeSet::Bits::wordBits;
    cluster.forEachAlike(nodes, [&end](NodeIndex first, std::uint32_t count) { end = first + count; });
    if (auto timeline = nodes.isBitmap() ? inSlices(origin, end) : nullptr)
        return timeline;
    return std::make_unique<TimelineIn<NodeSet>>(NodeSet(cluster.size()), 0);
}

void Timeline::forgetSlots()
{
    m_slotCount = 0;
    m_earliestStarts.clear();
}

void Timeline::noteSlot(Seconds start)
{
    while (!m_earliestStarts.empty() && m_earliestStarts.back().time >= start)
        m_earliestStarts.pop_back();
    m_earliestStarts.push_back({m_slotCount++, start});
}

Seconds Timeline::earliestStartAfter(std::uint32_t count) const
{
    Seconds earliest = never;
    for (auto start = m_earliestStarts.rbegin(); start != m_earliestStarts.rend() && start->slot >= count; ++start)
        earliest = start->time;
    return earliest;
}

} // namespace corehour::engine
