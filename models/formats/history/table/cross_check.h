#pragma once

#include "models/formats/history/table/sample_row.h"

namespace corehour {

/// Holds the columns of a table's first rows against each other, to find those that are not what they were taken for.
class CrossCheck
{
public:
    CrossCheck(std::span<const SampleRow> rows, ColumnSources sources, const TimeZone &zone);

    /// The mark under which more run times match their starts and ends.
    std::optional<DecimalMark> markOfRunTimes(CellStyle style);
    /// Changes units and meanings to fit the other columns.
    void settleColumns(CellStyle style);

    /// Their indices are not the table's.
    const ColumnSources &sources() const { return m_sources; }
    /// A sentence for each change, and for each disagreement that is left.
    const std::vector<std::string> &notes() const { return m_notes; }

private:
    /// One for each row, where the row has it.
    using Amounts = std::vector<std::optional<double>>;
    /// What the other columns say that one holds, and by how much rounding may have moved that.
    struct Evidence {
        Amounts amounts;
        double slack = 0;
    };

    template <typename Read>
    Amounts amountsOf(Read read) const;
    Amounts amountsIn(Column column, const CellUnit *unit);
    Evidence timeBetween(Column from, Column until) const;
    Amounts runTimes();
    std::size_t countMatches(Column column, const CellUnit *unit, const Evidence &evidence);
    bool settleUnit(Column column, const Evidence &evidence);
    void changeUnit(Column column, const CellUnit &unit);
    void reassign(Column from, std::optional<Column> to);

    void settleCounts();
    void settleRunTime();
    void settleWait();
    void settleLimit();
    const CellUnit *limitUnitThatHolds(const Amounts &runs);
    void settleMemory();

    std::span<const SampleRow> m_rows;
    ColumnSources m_sources;
    const TimeZone &m_zone;
    CellStyle m_style;
    std::vector<std::string> m_notes;
};

} // namespace corehour
