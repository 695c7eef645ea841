#pragma once

#include "models/formats/history/attempt.h"
#include "models/formats/history/column_mapping.h"
#include "models/formats/slurm/slurm_values.h"
#include "models/formats/text/written_number.h"
#include "models/formats/text/written_time.h"
#include "models/workload/time_zone.h"

namespace corehour {

/// How one file writes its times and numbers.
struct CellStyle {
    /// Without it, a date that could be read either way is refused.
    std::optional<DateOrder> dateOrder;
    /// Bare numbers are a spreadsheet's days, not seconds.
    bool countsDays = false;
    /// Without it, a number that could be read either way is refused.
    std::optional<DecimalMark> decimalMark = DecimalMark::Point;
};

/// Whether the cell says that it has no value: Unknown, None, N/A and the like, or nothing.
bool isBlankCell(std::string_view text);

struct MemoryAmount {
    Mebibytes mib = 0;
    MemoryBasis basis = MemoryBasis::PerJob;
};

struct GresGpus {
    std::vector<GpuCount> gpus;
    /// Slurm 19.05 and 20.02 say so where a request is not for each node.
    bool isPerJob = false;
};

/// The cells of one job's record, read as values. A cell that is blank or missing gives nothing. So does one that
/// cannot be read, and the first of those becomes the status.
class JobRow
{
public:
    JobRow(std::span<const std::string_view> cells, const ColumnSources &sources, CellStyle style, const TimeZone &zone)
        : m_cells(cells)
        , m_sources(sources)
        , m_style(style)
        , m_zone(zone)
    {
    }

    bool has(Column column) const { return m_sources[column].has_value(); }
    std::string_view text(Column column) const { return has(column) ? m_cells[m_sources[column]->index] : ""; }
    bool isCut(Column column) const { return text(column).ends_with('+'); }

    std::optional<std::int32_t> count(Column column);
    /// In seconds.
    std::optional<double> duration(Column column);
    /// Of a wall time that came twice, the first that is not before `notBefore`.
    std::optional<Seconds> instant(Column column, Seconds notBefore = 0);
    std::optional<RecordedOutcome> state();
    std::optional<MemoryAmount> memory();
    /// Of a list that was cut short, the items that are whole.
    Tres tres(Column column);
    GresGpus gres(Column column);
    CountedPer basisOf(Column column) const { return has(column) ? m_sources[column]->per : CountedPer::Job; }

    /// Whether a time that has been read was the same in any zone.
    bool hasEpochTime() const { return m_hasEpochTime; }

    const Status &status() const { return m_status; }

private:
    std::optional<double> bareNumber(Column column, std::string_view cell);
    bool mayHaveThousandsPoint(std::string_view cell) const;
    std::optional<Seconds> writtenInstant(Column column, Seconds notBefore);
    std::optional<Seconds> countedInstant(Column column, double number, Seconds notBefore);
    /// The subject of a sentence about the cell.
    std::string nameOfCell(Column column) const;
    std::nullopt_t reject(Column column, std::string cause);

    std::span<const std::string_view> m_cells;
    const ColumnSources &m_sources;
    CellStyle m_style;
    const TimeZone &m_zone;
    bool m_hasEpochTime = false;
    Status m_status;
};

/// As 2:30, which is minutes and seconds to Slurm, but hours and minutes to a spreadsheet.
bool isClockOfTwoParts(std::string_view text);

/// A number as 12, -12.5, 1.25E+01, 1,234.5 or 1.234,5.
NumberReadings parseCellNumber(std::string_view text);

} // namespace corehour
