#include "models/scheduler/policies/timeline.h"

#include "models/scheduler/cluster/node_slice.h"

namespace corehour::engine {
namespace {

/// `Set` is NodeSet or a NodeSlice.
template <typename Set>
class TimelineIn final : public Timeline
{
public:
    TimelineIn(const NodeSet &nodes, NodeIndex origin)
        : m_origin(origin)
        , m_all(inOwnForm(nodes))
        , m_unpromised(m_all)
        , m_placed(m_all)
        , m_taken(m_all)
    {
        clear();
    }

    void clear() override
    {
        forgetSlots();
        m_setsInUse = 0;
        m_spareSets.clear();
        m_gaps.assign({{.begin = -never, .end = never, .nodes = store(m_all)}});
        m_returns.clear();
        m_length.reset();
    }

    void promise(std::span<const NodeShare> placement, Seconds start, Seconds end) override
    {
        m_placed.clear();
        for (const NodeShare &share : placement)
            m_placed.insert(share.firstNode - m_origin, share.nodeCount);
        addTo(m_returns, end, end, m_placed);
        while (const auto around = takeFromGapAround(start, end)) {
            if (around->begin < start)
                addTo(m_gaps, around->begin, start, m_taken);
            if (end < around->end)
                addTo(m_gaps, end, around->end, m_taken);
        }
        noteSlot(start);
        m_length.reset();
    }

    void erasePromised(NodeSet &nodes, Seconds from, Seconds length) override
    {
        if (slotCount() == 0)
            return;
        if (std::exchange(m_length, length) != length || from < m_from) {
            m_nextGap = 0;
            m_open.clear();
            m_unpromised.clear();
        }
        moveTo(from);
        if constexpr (isSlice)
            m_unpromised.confine(nodes, m_origin);
        else
            nodes &= m_unpromised;
    }

    Seconds nextChange(const NodeSet &reach, Seconds limit) override
    {
        if (slotCount() == 0)
            return never;
        const auto inReach = inOwnForm(reach);
        const auto isInReach = [&](const Period &period) { return m_sets[period.nodes].intersects(inReach); };
        if (const auto lost = std::find_if(m_open.rbegin(), m_open.rend(), isInReach); lost != m_open.rend())
            limit = std::min(limit, lost->end - *m_length);
        for (std::size_t gap = m_nextGap; gap < m_gaps.size() && m_gaps[gap].begin < limit; ++gap) {
            if (m_gaps[gap].end - m_gaps[gap].begin <= *m_length)
                m_nextGap += gap == m_nextGap ? 1 : 0;
            else if (isInReach(m_gaps[gap]))
                return m_gaps[gap].begin;
        }
        const auto returned =
            std::find_if(firstAfter(m_returns, std::max(limit - 1, m_from)), m_returns.end(), isInReach);
        return returned == m_returns.end() ? never : returned->begin;
    }

private:
    static constexpr bool isSlice = !std::is_same_v<Set, NodeSet>;

    struct Period {
        Seconds begin = 0;
        Seconds end = 0;
        /// In m_sets.
        std::uint32_t nodes = 0;
    };

    /// By their beginnings, and then the longest first.
    using Periods = std::vector<Period>;

    /// A copy only where it is small.
    auto inOwnForm(const NodeSet &nodes) const
    {
        if constexpr (isSlice)
            return Set(nodes, m_origin);
        else
            return std::cref(nodes);
    }

    static auto firstAfter(Periods &periods, Seconds time)
    {
        return periods.begin() + countLeading(periods, [time](const Period &period) { return period.begin <= time; });
    }

    std::uint32_t store(const Set &nodes)
    {
        if (m_spareSets.empty())
            m_spareSets.push_back(m_setsInUse++);
        const std::uint32_t index = m_spareSets.back();
        m_spareSets.pop_back();
        grownAt(m_sets, index) = nodes;
        return index;
    }

    void addTo(Periods &periods, Seconds begin, Seconds end, const Set &nodes)
    {
        const auto place = periods.begin() + countLeading(periods, [=](const Period &period) {
                               return period.begin + (period.end > end ? 0 : 1) <= begin;
                           });
        if (place != periods.end() && place->begin == begin && place->end == end)
            m_sets[place->nodes].assignEither(m_sets[place->nodes], nodes);
        else
            periods.insert(place, {begin, end, store(nodes)});
    }

    /// Moves some of m_placed, which all lie in one gap, to m_taken. Returns that gap, or nothing once none is left.
    std::optional<Period> takeFromGapAround(Seconds start, Seconds end)
    {
        if (!m_placed.intersects(m_placed))
            return std::nullopt;
        auto gap = firstAfter(m_gaps, start) - 1;
        while (gap->end < end || !m_sets[gap->nodes].intersects(m_placed))
            --gap;
        const Period around = *gap;
        Set &nodes = m_sets[around.nodes];
        m_taken.assignBoth(nodes, m_placed);
        m_placed.assignDifference(m_placed, m_taken);
        nodes.assignDifference(nodes, m_taken);
        if (!nodes.intersects(nodes)) {
            m_spareSets.push_back(around.nodes);
            m_gaps.erase(gap);
        }
        return around;
    }

    /// A node has only one gap at a time, so it can be taken out with its gap.
    void moveTo(Seconds from)
    {
        m_from = from;
        const Seconds until = from + *m_length;
        for (; !m_open.empty() && m_open.back().end <= until; m_open.pop_back())
            m_unpromised.assignDifference(m_unpromised, m_sets[m_open.back().nodes]);
        std::size_t next = m_nextGap;
        for (; next < m_gaps.size() && m_gaps[next].begin <= from; ++next) {
            const Period &gap = m_gaps[next];
            if (gap.end <= until)
                continue;
            m_unpromised.assignEither(m_unpromised, m_sets[gap.nodes]);
            m_open.push_back(gap);
            for (auto last = m_open.end() - 1; last != m_open.begin() && (last - 1)->end < last->end; --last)
                std::iter_swap(last - 1, last);
        }
        m_nextGap = next;
    }

    NodeIndex m_origin;
    Set m_all;
    /// Each lasts from the end of a slot on its nodes to the start of their next.
    Periods m_gaps;
    /// The instants at which slots end.
    Periods m_returns;
    /// Apart from the periods, so that a new one moves none. Those not in use are kept for their memory.
    std::vector<Set> m_sets;
    std::uint32_t m_setsInUse = 0;
    std::vector<std::uint32_t> m_spareSets;

    /// What erasePromised() was last asked, unless the plan has changed since.
    std::optional<Seconds> m_length;
    Seconds m_from = 0;
    /// The gaps that hold all that period, with the first to end last.
    std::vector<Period> m_open;
    Set m_unpromised;
    /// No gap before this one holds a later period, unless it is open.
    std::size_t m_nextGap = 0;

    Set m_placed;
    Set m_taken;
};

/// Null if the nodes lie too far apart for any slice.
template <std::size_t WordCount = 2>
std::unique_ptr<Timeline> inSlices(const NodeSet &nodes, NodeIndex origin, NodeIndex end)
{
    using Slice = NodeSlice<WordCount>;
    if (end - origin <= Slice::mostNodes)
        return std::make_unique<TimelineIn<Slice>>(nodes, origin);
    if constexpr (WordCount < 16)
        return inSlices<WordCount + 2>(nodes, origin, end);
    return nullptr;
}

} // namespace

std::unique_ptr<Timeline> Timeline::of(const Cluster &cluster, RegionIndex region)
{
    const NodeSet &nodes = cluster.regions[region].nodes;
    NodeIndex end = nodes.firstPresent(0, cluster.size());
    const NodeIndex origin = end - end % NodeSet::Bits::wordBits;
    cluster.forEachAlike(nodes, [&end](NodeIndex first, std::uint32_t count) { end = first + count; });
    if (auto timeline = nodes.isBitmap() ? inSlices(nodes, origin, end) : nullptr)
        return timeline;
    return std::make_unique<TimelineIn<NodeSet>>(nodes, 0);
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
