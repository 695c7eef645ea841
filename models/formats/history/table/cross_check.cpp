#include "models/formats/history/table/cross_check.h"

#include "models/core/strings.h"

#include <cmath>
#include <set>

namespace corehour {
namespace {

/// A job is killed a little after its limit.
constexpr double overrunSeconds = 5 * minute;

std::vector<double> positiveAmounts(std::span<const std::optional<double>> amounts)
{
    std::vector<double> positive;
    for (const auto &amount : amounts) {
        if (amount > 0)
            positive.push_back(*amount);
    }
    return positive;
}

/// Of the rows in which both are above zero: how many there are, and for how many of them something holds.
struct Tally {
    std::size_t rows = 0;
    std::size_t holding = 0;

    bool isOver(double share) const { return static_cast<double>(holding) > share * static_cast<double>(rows); }
};

template <typename Holds>
Tally tallyOf(std::span<const std::optional<double>> first, std::span<const std::optional<double>> second, Holds holds)
{
    Tally tally;
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (first[index] > 0 && second[index] > 0) {
            ++tally.rows;
            tally.holding += holds(*first[index], *second[index]) ? 1 : 0;
        }
    }
    return tally;
}

bool holdsRun(double limit, double run)
{
    return run <= limit + overrunSeconds;
}

} // namespace

CrossCheck::CrossCheck(std::span<const SampleRow> rows, ColumnSources sources, const TimeZone &zone)
    : m_rows(rows)
    , m_sources(std::move(sources))
    , m_zone(zone)
{
    for (const ColumnInfo &info : mappableColumns()) {
        if (m_sources[info.column])
            m_sources[info.column]->index = static_cast<std::size_t>(info.column);
    }
}

std::optional<DecimalMark> CrossCheck::markOfRunTimes(CellStyle style)
{
    if (!m_sources[Column::Elapsed])
        return std::nullopt;
    const auto matchesUnder = [&](DecimalMark mark) {
        m_style = style;
        m_style.decimalMark = mark;
        return countMatches(Column::Elapsed, m_sources[Column::Elapsed]->unit, timeBetween(Column::Start, Column::End));
    };
    const std::size_t point = matchesUnder(DecimalMark::Point);
    const std::size_t comma = matchesUnder(DecimalMark::Comma);
    return point == comma ? std::nullopt : std::optional(point > comma ? DecimalMark::Point : DecimalMark::Comma);
}

void CrossCheck::settleColumns(CellStyle style)
{
    m_style = style;
    settleCounts();
    if (m_sources[Column::Elapsed])
        settleRunTime();
    if (m_sources[Column::Wait])
        settleWait();
    if (m_sources[Column::Limit])
        settleLimit();
    if (m_sources[Column::Memory])
        settleMemory();
}

template <typename Read>
CrossCheck::Amounts CrossCheck::amountsOf(Read read) const
{
    Amounts amounts;
    for (const SampleRow &row : m_rows)
        amounts.push_back(row.readBy(m_sources, m_style, m_zone, read));
    return amounts;
}

/// In seconds, or in mebibytes for the whole job.
CrossCheck::Amounts CrossCheck::amountsIn(Column column, const CellUnit *unit)
{
    const CellUnit *own = std::exchange(m_sources[column]->unit, unit);
    Amounts amounts = amountsOf([column](JobRow &row) -> std::optional<double> {
        if (column != Column::Memory)
            return row.duration(column);
        const auto memory = row.memory();
        return memory && memory->basis == MemoryBasis::PerJob ? std::optional(static_cast<double>(memory->mib))
                                                              : std::nullopt;
    });
    m_sources[column]->unit = own;
    return amounts;
}

CrossCheck::Evidence CrossCheck::timeBetween(Column from, Column until) const
{
    // Times may have been saved without their seconds, or as bare dates.
    Seconds step = day;
    Amounts amounts = amountsOf([&](JobRow &row) -> std::optional<double> {
        const auto first = row.instant(from);
        const auto last = row.instant(until, first.value_or(0));
        if (!first || !last)
            return std::nullopt;
        for (const Seconds wallTime : {m_zone.wallTimeAt(*first), m_zone.wallTimeAt(*last)})
            step =
                std::min(step, wallTime % day == 0 ? day : std::max<Seconds>(wallTime % minute == 0 ? minute : 0, 2));
        return static_cast<double>(*last - *first);
    });
    return {std::move(amounts), static_cast<double>(step)};
}

CrossCheck::Amounts CrossCheck::runTimes()
{
    const auto &elapsed = m_sources[Column::Elapsed];
    return elapsed ? amountsIn(Column::Elapsed, elapsed->unit) : timeBetween(Column::Start, Column::End).amounts;
}

std::size_t CrossCheck::countMatches(Column column, const CellUnit *unit, const Evidence &evidence)
{
    const double step = (unit ? *unit : defaultUnitOf(column)).size;
    return tallyOf(amountsIn(column, unit), evidence.amounts,
                   [&](double amount, double expected) {
                       const double difference = std::abs(amount - expected);
                       return difference <= evidence.slack + expected / 20
                              || (difference <= step && amount <= 3 * expected);
                   })
        .holding;
}

/// Returns false if most rows disagree with the evidence in any unit.
bool CrossCheck::settleUnit(Column column, const Evidence &evidence)
{
    std::size_t rows = 0;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const std::string_view cell = m_rows[index].text(column);
        rows += evidence.amounts[index] > 0 && cell.find_first_of("123456789") != std::string_view::npos ? 1 : 0;
    }
    const std::size_t own = countMatches(column, m_sources[column]->unit, evidence);
    if (own * 10 >= rows * 9)
        return true;
    const CellUnit *best = nullptr;
    std::size_t most = std::max(own, rows / 2);
    for (const CellUnit &unit : unitsOf(column)) {
        if (const std::size_t matches = countMatches(column, &unit, evidence); matches > most) {
            best = &unit;
            most = matches;
        }
    }
    if (best)
        changeUnit(column, *best);
    return best || own * 2 >= rows;
}

void CrossCheck::changeUnit(Column column, const CellUnit &unit)
{
    ColumnSource &source = *m_sources[column];
    if (source.isUnitChosen) {
        m_notes.push_back(userText("The column {} is read in the unit chosen, but the rows suggest {}.", source.heading,
                                   unit.label.text()));
        return;
    }
    source.unit = &unit;
    m_notes.push_back(
        userText("The column {} is read in {}, as that fits the rest of its rows.", source.heading, unit.label.text()));
}

void CrossCheck::reassign(Column from, std::optional<Column> to)
{
    if (to && !m_sources[*to])
        m_sources[*to] = m_sources[from];
    m_sources[from].reset();
}

/// Under "Nodes" or "GPU" a table may have names.
void CrossCheck::settleCounts()
{
    for (const Column column : {Column::Nodes, Column::RequestedNodes, Column::Gpus, Column::RequestedGpus}) {
        if (!m_sources[column] || !m_sources[column]->isGuess)
            continue;
        const auto isNumber = [column](const SampleRow &row) { return bool(parseCellNumber(row.text(column))); };
        const auto isName = [column](const SampleRow &row) { return !isBlankCell(row.text(column)); };
        if (std::ranges::none_of(m_rows, isNumber) && std::ranges::any_of(m_rows, isName))
            reassign(column, column == Column::Nodes ? std::optional(Column::NodeList) : std::nullopt);
    }
}

void CrossCheck::settleRunTime()
{
    const ColumnSource &source = *m_sources[Column::Elapsed];
    const Evidence spans = timeBetween(Column::Start, Column::End);
    if (positiveAmounts(spans.amounts).empty()) {
        const auto isClock = [](const SampleRow &row) { return isClockOfTwoParts(row.text(Column::Elapsed)); };
        if (!source.unit && std::ranges::any_of(m_rows, isClock)) {
            m_notes.push_back(
                userText("In the column {0}, a time such as 2:30 is read as minutes and seconds. For hours "
                         "and minutes, give its unit (--column \"elapsed={0}:hours\").",
                         source.heading));
        }
        return;
    }
    // To PBS and its users, the wall time is the one asked for.
    const bool mayBeLimit = source.isGuess && lowerCased(source.heading).starts_with("wall");
    if (settleUnit(Column::Elapsed, spans))
        return;
    if (mayBeLimit && tallyOf(runTimes(), spans.amounts, holdsRun).isOver(0.9)) {
        m_sources[Column::Elapsed]->unit = source.unit ? source.unit : &defaultUnitOf(Column::Elapsed);
        reassign(Column::Elapsed, Column::Limit);
        return;
    }
    m_notes.push_back(userText("In most rows the column {} is not the time from start to end, in any unit. It is still "
                               "taken as the run time.",
                               source.heading));
}

void CrossCheck::settleWait()
{
    const bool hasStart = m_sources[Column::Start].has_value();
    Evidence waits = timeBetween(Column::Submit, hasStart ? Column::Start : Column::End);
    const Amounts runs = hasStart ? Amounts(m_rows.size(), 0.0) : runTimes();
    for (std::size_t index = 0; index < runs.size(); ++index)
        waits.amounts[index] =
            waits.amounts[index] && runs[index] ? std::optional(*waits.amounts[index] - *runs[index]) : std::nullopt;
    settleUnit(Column::Wait, waits);
}

void CrossCheck::settleLimit()
{
    const Amounts runs = runTimes();
    Evidence timeouts{
        amountsOf([](JobRow &row) { return std::optional(row.state() == RecordedOutcome::TimedOut ? 1.0 : 0.0); }),
        overrunSeconds};
    for (std::size_t index = 0; index < runs.size(); ++index)
        timeouts.amounts[index] = timeouts.amounts[index] > 0 ? runs[index] : std::nullopt;
    if (!positiveAmounts(timeouts.amounts).empty() && settleUnit(Column::Limit, timeouts))
        return;
    if (const CellUnit *unit = limitUnitThatHolds(runs))
        changeUnit(Column::Limit, *unit);
}

/// With no job that met its limit: a larger unit if most jobs outran theirs, and seconds if none came near it.
const CellUnit *CrossCheck::limitUnitThatHolds(const Amounts &runs)
{
    const ColumnSource &source = *m_sources[Column::Limit];
    const Amounts limits = amountsIn(Column::Limit, source.unit);
    if (tallyOf(limits, runs, [](double limit, double run) { return !holdsRun(2 * limit, run); }).isOver(0.5)) {
        const std::span<const CellUnit> units = unitsOf(Column::Limit);
        const auto holding = std::ranges::find_if(units, [&](const CellUnit &unit) {
            return tallyOf(amountsIn(Column::Limit, &unit), runs, holdsRun).isOver(0.9);
        });
        return holding == units.end() ? nullptr : &*holding;
    }
    const CellUnit *seconds = unitNamed(Column::Limit, "seconds");
    const Amounts inSeconds = source.unit ? limits : amountsIn(Column::Limit, seconds);
    if (inSeconds == limits || equalsIgnoringCase(source.heading, "TimelimitRaw"))
        return nullptr;
    const std::vector<double> values = positiveAmounts(inSeconds);
    // Under Slurm's own heading, a few short jobs with long limits prove nothing.
    const bool isEnough = source.isGuess || std::set(values.begin(), values.end()).size() >= 3;
    const bool fit =
        std::ranges::all_of(values, [](double value) { return std::fmod(value, minute) == 0; })
        && tallyOf(inSeconds, runs, [](double limit, double run) { return !holdsRun(limit, run); }).holding == 0
        && tallyOf(inSeconds, runs, [](double limit, double run) { return run > limit / 50; }).isOver(0.1);
    return isEnough && fit ? seconds : nullptr;
}

void CrossCheck::settleMemory()
{
    const ColumnSource &source = *m_sources[Column::Memory];
    const auto isBare = [](const SampleRow &row) { return parseCellNumber(row.text(Column::Memory)).settled() > 0; };
    if (source.form != TableForm::Other || std::ranges::none_of(m_rows, isBare))
        return;
    const Evidence totals{amountsOf([](JobRow &row) {
        const auto asked = row.tres(Column::RequestedTres).memoryMib;
        return std::optional(
            static_cast<double>(asked.value_or(row.tres(Column::AllocatedTres).memoryMib.value_or(0))));
    })};
    if (source.per == CountedPer::Job && !positiveAmounts(totals.amounts).empty()) {
        settleUnit(Column::Memory, totals);
        return;
    }
    std::vector<double> perCpu = positiveAmounts(amountsOf([&source](JobRow &row) {
        const int cpus = source.per == CountedPer::Job
                             ? row.count(Column::Cpus).value_or(row.count(Column::RequestedCpus).value_or(1))
                             : 1;
        return std::optional(parseCellNumber(row.text(Column::Memory)).settled().value_or(0) / std::max(cpus, 1));
    }));
    if (source.unit || perCpu.empty())
        return;
    // The typical job asks for more than 32 MiB for a CPU, and for less than a terabyte.
    std::ranges::sort(perCpu);
    const double median = perCpu[perCpu.size() / 2];
    if (median <= 32 && perCpu.back() <= 512 && source.isGuess)
        changeUnit(Column::Memory, *unitNamed(Column::Memory, "GiB"));
    else if (median >= 1e6)
        changeUnit(Column::Memory, *unitNamed(Column::Memory, median >= 0x1p26 ? "bytes" : "KiB"));
}

} // namespace corehour
