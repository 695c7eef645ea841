#include "models/formats/history/table/table_survey.h"

#include "models/core/strings.h"
#include "models/formats/history/table/cross_check.h"

#include <cmath>

namespace corehour {
namespace {

constexpr std::array dateColumns{Column::Submit, Column::Start, Column::End, Column::Eligible};

/// Returns false while the cell could be read in more than one way.
bool takeTimeStyle(std::string_view cell, CellStyle &style)
{
    if (const auto number = parseCellNumber(cell).settled()) {
        const bool couldBeDay = wallTimeOfSpreadsheetDay(*number).has_value();
        style.countsDays = couldBeDay && *number != std::floor(*number);
        return style.countsDays || !couldBeDay;
    }
    const TimeReadings time = parseWrittenTime(cell);
    style.dateOrder = style.dateOrder ? style.dateOrder : time.shown();
    return time && (style.dateOrder || !time.first->needsOrder);
}

/// Takes the first rows, and reads on until some cell shows how the file writes its times.
std::vector<SampleRow> takeSample(JobRows &rows, CellStyle &style, const std::stop_token &stop)
{
    constexpr std::size_t rowsSurveyed = 1000;
    const std::int64_t firstColumns = rows.columnChanges();
    std::vector<SampleRow> sample;
    bool knowsTimes = false;
    while (const auto kind = stop.stop_requested() ? std::nullopt : rows.next()) {
        const bool isSampled = sample.size() < rowsSurveyed && rows.columnChanges() == firstColumns;
        if (knowsTimes && !isSampled)
            break;
        if (kind != JobRows::Kind::Cells)
            continue;
        if (isSampled)
            sample.emplace_back(rows.cells(), rows.sources());
        for (const Column column : dateColumns) {
            if (const auto &source = rows.sources()[column])
                knowsTimes = knowsTimes || takeTimeStyle(rows.cells()[source->index], style);
        }
    }
    return sample;
}

/// The mark that the numbers show, or else those of them that can only be whole.
std::optional<DecimalMark> markOfNumbers(std::span<const SampleRow> sample, bool mayHaveComma)
{
    Consensus<DecimalMark> shown;
    Consensus<DecimalMark> byCounts;
    for (const SampleRow &row : sample) {
        for (const ColumnInfo &info : mappableColumns()) {
            if (info.kind != CellKind::Instant && info.kind != CellKind::Count && unitsOf(info.column).empty())
                continue;
            const NumberReadings readings = parseCellNumber(row.text(info.column));
            shown.add(readings.shown());
            const auto isWhole = [](double number) { return number == std::floor(number); };
            if (info.kind == CellKind::Count && readings.isAmbiguous()
                && isWhole(*readings.first) != isWhole(*readings.second))
                byCounts.add(isWhole(*readings.first) ? DecimalMark::Point : DecimalMark::Comma);
        }
    }
    return shown.value() || !mayHaveComma ? shown.value() : byCounts.value();
}

/// Dates such as 14.03.2026 go with a decimal comma, except in Switzerland. So they do not settle 1.250 hours or GiB.
bool datesShowComma(std::span<const SampleRow> sample, const ColumnSources &sources)
{
    const auto isDotted = [](std::string_view cell) {
        return std::ranges::count(cell.substr(0, cell.find(' ')), '.') == 2 && parseWrittenTime(cell);
    };
    bool hasDottedDate = false;
    for (const SampleRow &row : sample) {
        for (const ColumnInfo &info : mappableColumns()) {
            const std::string_view cell = row.text(info.column);
            const auto &source = sources[info.column];
            hasDottedDate = hasDottedDate || (info.kind == CellKind::Instant && isDotted(cell));
            if (source && source->unit && source->unit->size > minute && cell.find('.') != std::string_view::npos
                && parseCellNumber(cell).isAmbiguous())
                return false;
        }
    }
    return hasDottedDate;
}

} // namespace

TableSurvey::TableSurvey(const std::string &path, const HistoryOptions &options, const TimeZone &zone,
                         const std::stop_token &stop)
    : m_style{options.dateOrder}
{
    auto lines = LineReader::open(path);
    auto opened = lines.and_then([&](LineReader &file) { return JobRows::open(file, options.columns); });
    if (!opened)
        return;
    JobRows &rows = **opened;
    m_byHeadings = rows.sources();
    const bool mayHaveComma = rows.mayHaveDecimalComma();
    const std::vector<SampleRow> sample = takeSample(rows, m_style, stop);

    CrossCheck check(sample, m_byHeadings, zone);
    auto mark = markOfNumbers(sample, mayHaveComma);
    if (!mark && mayHaveComma)
        mark = check.markOfRunTimes(m_style);
    if (!mark && mayHaveComma && datesShowComma(sample, m_byHeadings))
        mark = DecimalMark::Comma;
    if (mark || mayHaveComma)
        m_style.decimalMark = mark;
    check.settleColumns(m_style);
    m_settled = check.sources();
    m_notes = check.notes();
}

ColumnSources TableSurvey::sourcesOf(const JobRows &rows) const
{
    const auto headingOf = [](const std::optional<ColumnSource> &source) {
        return source ? std::optional<std::string_view>(source->heading) : std::nullopt;
    };
    ColumnSources sources = rows.sources();
    for (const ColumnInfo &info : mappableColumns()) {
        std::optional<ColumnSource> &source = sources[info.column];
        const std::optional<ColumnSource> &settled = m_settled[info.column];
        if (headingOf(source) != headingOf(m_byHeadings[info.column]))
            continue;
        if (source && settled) {
            source->unit = settled->unit;
            continue;
        }
        const auto found = settled ? std::ranges::find(rows.headings(), settled->heading) : rows.headings().end();
        source = found == rows.headings().end() ? std::nullopt : settled;
        if (source)
            source->index = static_cast<std::size_t>(found - rows.headings().begin());
    }
    return sources;
}

} // namespace corehour
