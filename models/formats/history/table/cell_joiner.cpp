#include "models/formats/history/table/cell_joiner.h"

#include <algorithm>

namespace corehour {
namespace {

/// How many cells after the first continue its list of resources, in which no name comes twice.
std::size_t tresItemsAfterFirst(std::span<const std::string_view> cells)
{
    constexpr std::size_t mostItems = 100;
    std::vector<std::string_view> names;
    for (const std::string_view cell : cells.first(std::min(cells.size(), mostItems))) {
        const std::string_view name = cell.substr(0, cell.find('='));
        if (name == cell || std::ranges::find(names, name) != names.end())
            break;
        names.push_back(name);
    }
    return std::max<std::size_t>(names.size(), 1) - 1;
}

} // namespace

CellJoiner::CellJoiner(const TableLayout &layout, const ColumnSources &sources)
    : m_slots(layout.headings.size())
{
    for (std::size_t index = 0; index < m_slots.size(); ++index)
        m_slots[index].isFreeText = m_slots[index].canStretch = isFreeTextHeading(layout.headings[index]);
    for (const ColumnInfo &info : mappableColumns()) {
        if (!sources[info.column])
            continue;
        Slot &slot = m_slots[sources[info.column]->index];
        slot.column = info.column;
        if (layout.separator == "," && (info.kind == CellKind::Tres || info.column == Column::NodeList))
            slot.canStretch = true;
    }
}

bool CellJoiner::isTellingCell(std::size_t index, std::string_view cell) const
{
    const auto column = m_slots[index].column;
    if (!column || cell.empty())
        return false;
    const CellKind kind = infoOf(*column).kind;
    return kind != CellKind::Name && kind != CellKind::List && kind != CellKind::FreeText
           && couldBelongTo(*column, cell);
}

void CellJoiner::join(std::vector<std::string_view> &cells) const
{
    for (std::size_t index = 0; index < m_slots.size() && cells.size() > m_slots.size(); ++index) {
        if (!m_slots[index].canStretch)
            continue;
        const auto first = cells.begin() + static_cast<std::ptrdiff_t>(index);
        const auto last = first + static_cast<std::ptrdiff_t>(surplusOf(index, cells));
        *first = std::string_view(first->begin(), last->end());
        cells.erase(first + 1, last + 1);
    }
}

/// The fewest extra cells that the column must take for those after it to fit. The last that can takes all.
std::size_t CellJoiner::surplusOf(std::size_t index, std::span<const std::string_view> cells) const
{
    const std::size_t surplus = cells.size() - m_slots.size();
    if (std::ranges::none_of(std::span(m_slots).subspan(index + 1), &Slot::canStretch))
        return surplus;
    const auto column = m_slots[index].column;
    if (column && infoOf(*column).kind == CellKind::Tres)
        return std::min(surplus, tresItemsAfterFirst(cells.subspan(index)));
    for (std::size_t taken = 0; taken <= surplus; ++taken) {
        if (fitUpToNextStretch(index + 1, cells.subspan(taken)))
            return taken;
    }
    return 0;
}

bool CellJoiner::fitUpToNextStretch(std::size_t index, std::span<const std::string_view> cells) const
{
    for (;; ++index) {
        const Slot &slot = m_slots[index];
        if (slot.column && !couldBelongTo(*slot.column, cells[index]))
            return false;
        if (slot.canStretch)
            return true;
    }
}

} // namespace corehour
