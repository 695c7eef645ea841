#include "models/formats/history/logs/named_cells.h"

#include <algorithm>

namespace corehour {

NamedCellReader::NamedCellReader(RecordFile &file, std::initializer_list<Column> columns, std::string_view limitUnit)
    : m_zone(file.zone())
    , m_reader(file.log(), file.options())
{
    for (const Column column : columns)
        m_sources[column] = {.index = static_cast<std::size_t>(column), .heading = std::string(infoOf(column).key)};
    if (m_sources[Column::Limit])
        m_sources[Column::Limit]->unit = unitNamed(Column::Limit, limitUnit);
}

Status NamedCellReader::read(const NamedCells &cells, RowPlace place)
{
    std::array<std::string_view, columnCount> views;
    std::ranges::copy(cells.values, views.begin());
    JobRow row(views, m_sources, {.dateOrder = DateOrder::MonthFirst}, m_zone);
    return m_reader.read(row, place);
}

} // namespace corehour
