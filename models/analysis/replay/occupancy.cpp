#include "models/analysis/replay/occupancy.h"

#include "models/scenario/hardware/group_type.h"

#include <cmath>

namespace corehour {
namespace {

/// Sums rectangles by marking their corners and adding up once at the end. Edges may fall inside cells.
class CornerGrid
{
public:
    CornerGrid(int columns, int rows)
        : m_columns(columns)
        , m_rows(rows)
        , m_stride(static_cast<std::size_t>(columns) + 2)
        , m_marks(m_stride * (rows + 2))
    {
    }

    void add(double left, double right, double top, double bottom, double level)
    {
        mark(left, top, level);
        mark(right, top, -level);
        mark(left, bottom, -level);
        mark(right, bottom, level);
    }

    std::vector<double> cells() const
    {
        std::vector<double> cells;
        std::vector<double> above(m_columns);
        for (int row = 0; row < m_rows; ++row) {
            double toTheLeft = 0;
            for (int column = 0; column < m_columns; ++column) {
                toTheLeft += m_marks[row * m_stride + column];
                above[column] += toTheLeft;
                cells.push_back(std::clamp(above[column], 0.0, 1.0));
            }
        }
        return cells;
    }

private:
    void mark(double x, double y, double level)
    {
        x = std::clamp<double>(x, 0, m_columns);
        y = std::clamp<double>(y, 0, m_rows);
        const double intoColumn = x - std::floor(x);
        const double intoRow = y - std::floor(y);
        const std::size_t cell = static_cast<std::size_t>(y) * m_stride + static_cast<std::size_t>(x);
        m_marks[cell] += level * (1 - intoColumn) * (1 - intoRow);
        m_marks[cell + 1] += level * intoColumn * (1 - intoRow);
        m_marks[cell + m_stride] += level * (1 - intoColumn) * intoRow;
        m_marks[cell + m_stride + 1] += level * intoColumn * intoRow;
    }

    int m_columns;
    int m_rows;
    std::size_t m_stride;
    std::vector<double> m_marks;
};

} // namespace

Result<std::vector<double>> occupancyOf(const Replay &replay, const OccupancyView &view, const Progress &progress)
{
    std::vector<double> coresOfGroup;
    coresOfGroup.reserve(replay.scenario.groups.size());
    for (std::size_t group = 0; group < replay.scenario.groups.size(); ++group)
        coresOfGroup.push_back(typeOfGroup(replay.scenario, group).schedulableCores());
    const auto columnAt = [&view](Seconds time) {
        return static_cast<double>(time - view.time.begin) * view.columns / static_cast<double>(view.time.length());
    };
    const auto rowAt = [&view](double node) { return (node - view.firstNode) * view.rows / view.nodeCount; };

    CornerGrid grid(view.columns, view.rows);
    for (const Attempt &attempt : replay.schedule->attempts) {
        if (attempt.start >= view.time.end)
            break;
        if (attempt.end <= view.time.begin)
            continue;
        if (progress.stopRequested())
            return cancelled();
        for (const NodeRange &range : replay.schedule->rangesOf(attempt)) {
            grid.add(columnAt(attempt.start), columnAt(attempt.end), rowAt(range.firstNode),
                     rowAt(range.firstNode + range.nodeCount),
                     range.cores / coresOfGroup[replay.layout.groups[range.firstNode]]);
        }
    }
    return grid.cells();
}

} // namespace corehour
