#include "models/formats/df/df_history.h"

#include "models/formats/df/df_readings.h"
#include "models/formats/df/df_table.h"
#include "models/formats/text/word_list.h"
#include "models/formats/text/workbook/sheet_paths.h"
#include "models/formats/text/written_number.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace corehour {
namespace {

using namespace df;
using Times = std::vector<Seconds>;

Result<Times> timesIn(const Table &table, std::optional<DateOrder> order, const std::string &path)
{
    const auto clockColumn = table.columnOf(Role::Date) ? table.columnOf(Role::Time) : std::nullopt;
    Times times;
    for (const Table::Row &row : table.rows) {
        const std::string &date = row.cells[table.dateColumn()];
        auto time = readRoughTime(clockColumn ? date + ' ' + row.cells[*clockColumn] : date, order);
        time = time ? time : readRoughTime(date, order);
        if (!time)
            return fail(time.error().cause, path, row.line);
        times.push_back(time->instantIn(TimeZone()));
    }
    return times;
}

/// The one that the first telling date shows, else the only one that keeps the readings in order.
std::optional<DateOrder> dateOrderIn(const Table &table)
{
    for (const Table::Row &row : table.rows) {
        if (const auto shown = parseRoughTime(row.cells[table.dateColumn()]).shown())
            return shown;
    }
    Consensus<DateOrder> orderly;
    for (const DateOrder order : {DateOrder::DayFirst, DateOrder::MonthFirst}) {
        const Times times = timesIn(table, order, {}).value_or(Times());
        if (std::ranges::is_sorted(times) || std::ranges::is_sorted(times, std::greater()))
            orderly.add(order);
    }
    return orderly.value();
}

/// From the numbers that have only one reading, else from the separator.
std::optional<DecimalMark> decimalMarkIn(const Table &table)
{
    Consensus<DecimalMark> marks;
    for (const Table::Row &row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Role role = table.headings[column].role;
            const WrittenAmount amount = splitAmount(row.cells[column]);
            if (amount.before.empty() && (role == Role::Unknown || (role >= Role::Size && role <= Role::Files)))
                marks.add(parseWrittenNumber(amount.digits).shown());
        }
    }
    return marks.value() || table.separator != "," ? marks.value() : DecimalMark::Point;
}

class HistoryReader
{
public:
    HistoryReader(const Table &table, std::optional<Unit> givenUnit, std::string path)
        : m_table(table)
        , m_commonUnit(givenUnit)
        , m_path(std::move(path))
        , m_decimalMark(decimalMarkIn(table))
    {
        // In df's own heading, that of the size gives the unit of all.
        for (const Heading &heading : table.headings) {
            if (!m_commonUnit && heading.unit && !heading.unit->isShare && heading.role != Role::Unknown)
                m_commonUnit = heading.unit;
        }
    }

    Result<std::vector<FullnessHistory>> read(const Times &times) &&
    {
        const bool isWide =
            !m_table.columnOf(Role::Used) && !m_table.columnOf(Role::UsedShare) && !m_table.columnOf(Role::Free);
        std::vector<std::size_t> order(times.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&times](std::size_t index) { return times[index]; });
        for (const std::size_t index : order) {
            const Table::Row &row = m_table.rows[index];
            if (const Status taken = isWide ? takeColumns(row, times[index]) : takeRow(row, times[index]); !taken)
                return failureOf(taken);
        }
        if (m_histories.empty())
            return fail(userText("There are no readings under the headings."), m_path);
        for (std::size_t index = 0; index < m_histories.size(); ++index)
            setReadings(m_histories[index], std::move(m_readings[index]));
        return std::move(m_histories);
    }

private:
    /// In TB, or as a share.
    struct Quantity {
        double amount = 0;
        bool isShare = false;
    };

    using Cell = Result<std::optional<Quantity>>;

    Cell cellAt(const Table::Row &row, std::optional<std::size_t> column) const
    {
        if (!column || saysNothing(row.cells[*column]))
            return std::nullopt;
        const std::string &text = row.cells[*column];
        const Heading &heading = m_table.headings[*column];
        const WrittenAmount amount = splitAmount(text);
        const NumberReadings readings = parseWrittenNumber(amount.digits);
        const auto ownUnit = parseUnit(amount.after);
        if (!readings || !amount.before.empty() || (!ownUnit && !amount.after.empty()))
            return fail(userText("“{}” is not an amount.", text), m_path, row.line);
        auto unit = ownUnit ? ownUnit : heading.unit;
        if (!unit && heading.role == Role::Files)
            unit = parseUnit("bytes");
        unit = unit ? unit : m_commonUnit;
        if (!unit && readings.settled() == 0)
            return Quantity();
        if (!unit)
            return fail(userText("“{}” has no unit, nor has its heading. Choose one, such as 1K, bytes or TB.", text),
                        m_path, row.line);
        // A share is never in thousands.
        const auto number = unit->isShare && readings.isAmbiguous()
                                ? *std::min(readings.first, readings.second)
                                : readNumber(amount.digits, m_decimalMark, ownUnit || !unit->isWhole());
        if (!number)
            return fail(number.error().cause, m_path, row.line);
        if (*number * unit->scale > (unit->isShare ? 2 : 1e7))
            return fail(userText("“{}” is more than a file system holds. Is its unit right?", text), m_path, row.line);
        return Quantity{*number * unit->scale, unit->isShare};
    }

    Status add(const std::string &name, Reading reading, bool isShare, const Table::Row &row)
    {
        const auto [entry, isNew] = m_indices.try_emplace(name, m_histories.size());
        if (isNew) {
            m_histories.push_back({.name = name, .isInShares = isShare});
            m_readings.emplace_back();
        }
        if (m_histories[entry->second].isInShares != isShare && reading.used > 0)
            return fail(userText("Some readings are per cent and others are sizes."), m_path, row.line);
        m_readings[entry->second].push_back(std::move(reading));
        return {};
    }

    Status takeColumns(const Table::Row &row, Seconds time)
    {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell used = m_table.headings[column].role == Role::Unknown ? cellAt(row, column) : std::nullopt;
            if (!used)
                return failureOf(used);
            if (!*used)
                continue;
            if (Status added = add(m_table.headings[column].name, {time, (*used)->amount}, (*used)->isShare, row);
                !added)
                return added;
        }
        return {};
    }

    /// Other columns of words tell rows of one date apart as well, unless the rows give the size of a file system.
    void namePart(const Table::Row &row, Reading &reading) const
    {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Role role = m_table.headings[column].role;
            const std::string &cell = row.cells[column];
            const bool isWord =
                !cell.empty() && (splitAmount(cell).digits.empty() || splitAmount(cell).before.size() > 1);
            const bool isTarget = role == Role::Device && cell.ends_with("_UUID");
            const bool isOther =
                (role == Role::Device || (role == Role::Unknown && isWord)) && !m_table.columnOf(Role::Size);
            const bool isTotal = isTotalLabel(cell) || cell == "filesystem_summary:";
            if (role == Role::Part || isTarget || isOther || (isTotal && role == Role::Device)) {
                reading.part += cell + '\n';
                reading.isTotal |= isTotal;
            }
        }
    }

    Status takeRow(const Table::Row &row, Seconds time)
    {
        std::map<Role, Quantity> cells;
        for (const Role role : {Role::Size, Role::Used, Role::Free, Role::UsedShare, Role::Files}) {
            const bool isNeeded = !cells.contains(Role::Used) || (role != Role::Free && role != Role::UsedShare);
            const Cell cell = isNeeded ? cellAt(row, m_table.columnOf(role)) : std::nullopt;
            if (!cell)
                return failureOf(cell);
            // POSIX's df heads the per cent with “Capacity”.
            if (*cell)
                cells[(*cell)->isShare && role == Role::Size ? Role::UsedShare : role] = **cell;
            if (role == Role::Free && *cell && cells.contains(Role::Size))
                cells[Role::Used] = {std::max(0.0, cells[Role::Size].amount - (*cell)->amount)};
        }
        const auto used = cells.find(cells.contains(Role::Used) ? Role::Used : Role::UsedShare);
        if (used == cells.end())
            return {};
        const auto nameColumn = m_table.columnOf(m_table.columnOf(Role::Mount) ? Role::Mount : Role::Device);
        std::string name = nameColumn ? row.cells[*nameColumn] : "";
        // `lfs df` has rows for Lustre's targets, of which only the OSTs hold data. The sum of df --total has no mount
        // point.
        if (name.find("[MDT:") != std::string::npos || name == "-")
            return {};
        name.resize(std::min(name.size(), name.find("[OST:")));
        Reading reading{.at = time, .used = used->second.amount, .hasFree = m_table.columnOf(Role::Free).has_value()};
        if (cells.contains(Role::Size))
            reading.sizeTb = cells[Role::Size].amount;
        // Files were read as if they were bytes, so that 12M counts as df -hi means it.
        if (cells.contains(Role::Files))
            reading.files = cells[Role::Files].amount * 1e12;
        namePart(row, reading);
        return add(name, std::move(reading), used->second.isShare, row);
    }

    const Table &m_table;
    std::optional<Unit> m_commonUnit;
    std::string m_path;
    std::optional<DecimalMark> m_decimalMark;
    std::vector<FullnessHistory> m_histories;
    /// Those of each history.
    std::vector<std::vector<Reading>> m_readings;
    std::map<std::string, std::size_t> m_indices;
};

} // namespace

Result<std::vector<FullnessHistory>> readDfHistory(const std::string &path, const DfOptions &options)
{
    const auto unit = parseUnit(options.unit);
    if (!unit && !options.unit.empty())
        return fail(userText("“{}” is not a unit such as 1K, bytes, TB, TiB or %.", options.unit));
    return readFirstFittingSheet(path, [&](const std::string &sheet) {
        return readTable(sheet).and_then([&](const Table &table) {
            return timesIn(table, options.dateOrder ? options.dateOrder : dateOrderIn(table), sheet)
                .and_then([&](const Times &times) { return HistoryReader(table, unit, sheet).read(times); });
        });
    });
}

} // namespace corehour
