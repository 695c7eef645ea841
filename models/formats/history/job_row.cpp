#include "models/formats/history/job_row.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/history/job_state.h"
#include "models/formats/text/text_taking.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

/// Slurm marks an amount as per CPU with the top bit of 32 or, later, of 64, and some versions print that bit.
std::optional<Mebibytes> flaggedPerCpu(std::string_view text)
{
    const auto exact = parseNumber<std::uint64_t>(text.substr(0, text.find('M')));
    const std::uint64_t bits = exact.value_or(parseSlurmMemory(text).value_or(0));
    const std::uint64_t high = bits >> 31U;
    const bool isFlagged = high == 1 || high == std::uint64_t{1} << 32U;
    return isFlagged ? std::optional<Mebibytes>(bits & 0x7fff'ffffU) : std::nullopt;
}

/// Slurm's database numbers the resources. Only those built in have the same number at every site.
std::string withTresNames(std::string_view list)
{
    std::string named;
    while (!list.empty()) {
        std::string_view item = takeUntil(list, ',');
        if (takePrefix(item, "1="))
            named += "cpu=";
        else if (takePrefix(item, "2="))
            named += "mem=";
        else if (takePrefix(item, "4="))
            named += "node=";
        named.append(item).append(",");
    }
    return named;
}

/// Before 20.11, Slurm may put what a count is for before a name, or a hash in the place of "gpu".
std::string withPlainGresNames(std::string_view list)
{
    std::string plain;
    while (!list.empty()) {
        std::string_view item = takeUntil(list, ',');
        if (item.starts_with("PER_"))
            takeUntil(item, ':');
        plain.append(takePrefix(item, "7696487:") ? "gpu:" : "").append(item).append(",");
    }
    return plain;
}

} // namespace

bool isBlankCell(std::string_view text)
{
    constexpr std::array<std::string_view, 10> words{"Unknown", "None", "N/A",    "NA", "NaN",
                                                     "NaT",     "null", "(null)", "-",  "\\N"};
    return text.empty() || (!isDigit(text.front()) && std::ranges::any_of(words, [text](std::string_view word) {
               return equalsIgnoringCase(text, word);
           }));
}

bool isClockOfTwoParts(std::string_view text)
{
    return std::ranges::count(text, ':') == 1 && text.find_first_not_of("0123456789:") == std::string_view::npos;
}

NumberReadings parseCellNumber(std::string_view text)
{
    if (const auto whole = parseNumber<std::int64_t>(text))
        return {static_cast<double>(*whole), static_cast<double>(*whole)};
    if (text.find(':') != std::string_view::npos)
        return {};
    const bool isNegative = !takePrefix(text, "+") && takePrefix(text, "-");
    const NumberReadings size = parseWrittenNumber(text);
    const auto negated = [](std::optional<double> number) { return number ? -*number : number; };
    return isNegative ? NumberReadings{negated(size.first), negated(size.second)} : size;
}

std::optional<double> JobRow::bareNumber(Column column, std::string_view cell)
{
    const NumberReadings readings = parseCellNumber(cell);
    if (!readings.isAmbiguous() || m_style.decimalMark)
        return readings.settled(m_style.decimalMark);
    // In a count, or in the smallest units, the comma of 1,250 marks thousands.
    const CellUnit *unit = m_sources[column]->unit;
    if (cell.find(',') != std::string_view::npos && (!unit || unit->size <= 1))
        return readings.under(DecimalMark::Point);
    return reject(column, userText("{}: {}", m_sources[column]->heading, ambiguityOf(cell)));
}

/// A point is only the default, and in some countries 1.000 is a thousand.
bool JobRow::mayHaveThousandsPoint(std::string_view cell) const
{
    return m_style.decimalMark != DecimalMark::Comma && cell.find('.') != std::string_view::npos
           && parseCellNumber(cell).isAmbiguous();
}

std::optional<std::int32_t> JobRow::count(Column column)
{
    const std::string_view cell = text(column);
    if (isBlankCell(cell))
        return std::nullopt;
    auto number = bareNumber(column, cell);
    if (const auto scaled = number ? std::nullopt : parseSlurmCount(cell))
        number = static_cast<double>(*scaled);
    if (!number || *number < 0 || *number != std::floor(*number) || mayHaveThousandsPoint(cell))
        return reject(column, userText("{} is not a whole number.", nameOfCell(column)));
    if (*number > largestCount)
        return reject(column, userText("{} is above the limit of {}.", nameOfCell(column), formatCount(largestCount)));
    return static_cast<std::int32_t>(*number);
}

std::optional<double> JobRow::duration(Column column)
{
    const std::string_view cell = text(column);
    if (isBlankCell(cell) || cell == "INVALID")
        return std::nullopt;
    std::optional<double> seconds = bareNumber(column, cell);
    if (seconds) {
        const CellUnit *unit = m_sources[column]->unit;
        if (!unit && (*seconds != std::floor(*seconds) || mayHaveThousandsPoint(cell))) {
            return reject(column,
                          userText("{} has a fraction but no unit; give the column's unit (--column \"{}={}:days\", "
                                   "or hours, minutes or seconds).",
                                   nameOfCell(column), infoOf(column).key, m_sources[column]->heading));
        }
        // A fraction of a day or an hour is seldom exact.
        *seconds *= (unit ? *unit : defaultUnitOf(column)).size;
        if (unit && unit->size > 1)
            seconds = std::round(*seconds);
    } else if (const auto written = parseWrittenDuration(cell)) {
        const CellUnit *unit = m_sources[column]->unit;
        const bool lacksSeconds = unit && unit->size == hour && isClockOfTwoParts(cell);
        seconds = static_cast<double>(*written * (lacksSeconds ? minute : 1));
    }
    if (!seconds || (*seconds < 0 && column != Column::Wait))
        return reject(column, userText("{} is not a duration.", nameOfCell(column)));
    if (std::abs(*seconds) <= longestDuration)
        return seconds;
    // An endless limit is sometimes written as the largest number that fits.
    return column == Column::Limit ? std::optional<double>(0)
                                   : reject(column, userText("{} is above the limit of {}.", nameOfCell(column),
                                                             formatDuration(longestDuration)));
}

std::optional<Seconds> JobRow::instant(Column column, Seconds notBefore)
{
    const std::string_view cell = text(column);
    if (isBlankCell(cell))
        return std::nullopt;
    const auto number = bareNumber(column, cell);
    const auto instant = number ? countedInstant(column, *number, notBefore) : writtenInstant(column, notBefore);
    if (!instant)
        return std::nullopt;
    // Slurm stores a time that has not come as zero, or as one of the two largest numbers in 32 bits.
    if ((std::abs(*instant) < day && notBefore > year) || std::abs(*instant - 0xffff'ffffLL) < day)
        return std::nullopt;
    return *instant >= 0 && *instant <= latestInstant
               ? instant
               : reject(column, userText("{} is not a time from 1970 to 2199.", nameOfCell(column)));
}

std::optional<Seconds> JobRow::countedInstant(Column column, double number, Seconds notBefore)
{
    if (const auto wallTime = m_style.countsDays ? wallTimeOfSpreadsheetDay(number) : std::nullopt)
        return m_zone.instantAt(*wallTime, notBefore);
    if (hasLostDigits(text(column), number))
        return reject(column, userText("{} has lost digits; save the column as whole numbers.", nameOfCell(column)));
    m_hasEpochTime = true;
    return instantOfCount(number);
}

std::optional<Seconds> JobRow::writtenInstant(Column column, Seconds notBefore)
{
    const TimeReadings readings = parseWrittenTime(text(column));
    if (const auto time = m_style.dateOrder ? readings.under(*m_style.dateOrder) : readings.settled()) {
        const bool isUtc = m_sources[column]->isUtc && !time->offset;
        m_hasEpochTime = m_hasEpochTime || isUtc || time->offset;
        return isUtc ? time->wallTime : time->instantIn(m_zone, notBefore);
    }
    return reject(column, readings.isAmbiguous()
                              ? userText("{} may have the day or the month first; say which (--date-order dmy or mdy).",
                                         nameOfCell(column))
                              : userText("{} is not a date and time.", nameOfCell(column)));
}

std::optional<RecordedOutcome> JobRow::state()
{
    const std::string_view cell = text(Column::State);
    if (const auto outcome = parseJobState(cell))
        return outcome;
    if (const auto code = parseCellNumber(cell).settled();
        code >= 0 && code < 0x1p32 && m_sources[Column::State]->form == TableForm::Slurmdb) {
        if (const auto outcome = jobStateOfCode(static_cast<std::uint32_t>(*code)))
            return outcome;
    }
    return isBlankCell(cell) ? std::nullopt
                             : reject(Column::State, userText("{} is not a job state.", nameOfCell(Column::State)));
}

std::optional<MemoryAmount> JobRow::memory()
{
    std::string_view cell = text(Column::Memory);
    // Slurm 21.08 prints a question mark after a number whose unit it has lost.
    if (isBlankCell(cell) || cell.ends_with('?') || isSlurmUnlimited(cell))
        return std::nullopt;
    const ColumnSource &source = *m_sources[Column::Memory];
    const bool isMarked = cell.ends_with('c') || cell.ends_with('n');
    MemoryAmount amount;
    if (isMarked || source.form == TableForm::Slurmdb) {
        amount.basis = cell.ends_with('c') ? MemoryBasis::PerCore : MemoryBasis::PerNode;
        cell.remove_suffix(isMarked ? 1 : 0);
        if (const auto perCpu = flaggedPerCpu(cell))
            return MemoryAmount{*perCpu, MemoryBasis::PerCore};
    } else if (source.per != CountedPer::Job) {
        amount.basis = source.per == CountedPer::Cpu ? MemoryBasis::PerCore : MemoryBasis::PerNode;
    }
    const CellUnit *unit = source.unit;
    const auto number = bareNumber(Column::Memory, cell);
    const double mib =
        number ? *number * (unit ? unit->size : 1) : static_cast<double>(parseSlurmMemory(cell).value_or(-1));
    if (mib < 0 || mib > (amount.basis == MemoryBasis::PerJob ? 1e15 : largestCount))
        return reject(Column::Memory, userText("{} is not an amount of memory.", nameOfCell(Column::Memory)));
    amount.mib = std::llround(mib);
    return amount.mib > 0 || (isMarked && amount.basis == MemoryBasis::PerNode) ? std::optional(amount) : std::nullopt;
}

Tres JobRow::tres(Column column)
{
    std::string_view cell = text(column);
    if (isCut(column))
        cell = cell.substr(0, cell.rfind(',') + 1);
    if (isBlankCell(cell))
        return {};
    auto tres = isDigit(cell.front()) ? parseTres(withTresNames(cell)) : parseTres(cell);
    if (tres && std::max({tres->cpus, tres->nodes, tres->gpus}) <= largestCount)
        return std::move(*tres);
    reject(column, userText("{} is not a list of resources such as cpu=4,mem=8G,node=1.", nameOfCell(column)));
    return {};
}

GresGpus JobRow::gres(Column column)
{
    if (text(column).empty() || isCut(column))
        return {};
    auto gpus = parseGresGpus(withPlainGresNames(text(column)));
    if (gpus && std::ranges::all_of(*gpus, [](const GpuCount &gpu) { return gpu.count <= largestCount; }))
        return {std::move(*gpus), text(column).find("PER_JOB:gpu") != std::string_view::npos};
    reject(column, userText("{} is not a list of resources such as gpu:a100:2.", nameOfCell(column)));
    return {};
}

std::string JobRow::nameOfCell(Column column) const
{
    return userText("“{:.60}” in the column {}", text(column), m_sources[column]->heading);
}

std::nullopt_t JobRow::reject(Column column, std::string cause)
{
    if (isCut(column))
        cause =
            userText("{} is cut short by a narrow column; export the jobs again with sacct -P.", nameOfCell(column));
    if (m_status)
        m_status = fail(std::move(cause));
    return std::nullopt;
}

} // namespace corehour
