#include "models/formats/df/df_history.h"

#include "models/formats/df/df_table.h"
#include "models/formats/text/word_list.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace corehour {
namespace {

using namespace df;
using Times = std::vector<Seconds>;

Result<Times> timesIn(const Table &table, DateOrder order, const std::string &path)
{
    const auto clockColumn = table.columnOf(Role::Date) ? table.columnOf(Role::Time) : std::nullopt;
    Times times;
    for (const Table::Row &row : table.rows) {
        const std::string &date = row.cells[table.dateColumn()];
        auto time = clockColumn ? parseReadingTime(date + ' ' + row.cells[*clockColumn], order) : std::nullopt;
        time = time ? time : parseReadingTime(date, order);
        if (!time)
            return fail(userText("“{}” is not a date.", date), path, row.line);
        times.push_back(*time);
    }
    return times;
}

/// The day comes first or second as the dates allow, or as keeps them in order.
Result<Times> timesIn(const Table &table, const DfOptions &options, const std::string &path)
{
    if (options.dateOrder)
        return timesIn(table, *options.dateOrder, path);
    auto dayFirst = timesIn(table, DateOrder::DayFirst, path);
    auto monthFirst = timesIn(table, DateOrder::MonthFirst, path);
    if (!dayFirst && !monthFirst)
        return dayFirst.error().line > monthFirst.error().line ? dayFirst : monthFirst;
    if (!dayFirst || !monthFirst || *dayFirst == *monthFirst)
        return dayFirst ? dayFirst : monthFirst;
    const auto isInOrder = [](const Times &times) {
        return std::ranges::is_sorted(times) || std::ranges::is_sorted(times, std::greater());
    };

    if (isInOrder(*dayFirst) != isInOrder(*monthFirst))
        return isInOrder(*dayFirst) ? dayFirst : monthFirst;
    const Table::Row &row = table.rows[std::ranges::mismatch(*dayFirst, *monthFirst).in1 - dayFirst->begin()];
    return fail(userText("In “{}” the day or the month may come first. Choose the order of dates.",
                         row.cells[table.dateColumn()]),
                path, row.line);
}

bool isBlank(std::string_view cell)
{
    return cell.empty() || isOneOf(cell, "- ? na n/a nan null #n/a");
}

class HistoryReader
{
public:
    HistoryReader(const Table &table, std::optional<Unit> givenUnit, std::string path)
        : m_table(table)
        , m_commonUnit(givenUnit)
        , m_path(std::move(path))
    {
        // In df's own heading, that of the size gives the unit of all.
        for (const Heading &heading : table.headings) {
            if (!m_commonUnit && heading.unit && !heading.unit->isShare && heading.role != Role::Unknown)
                m_commonUnit = heading.unit;
        }
        findDecimalMark();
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
        return std::move(m_histories);
    }

private:
    /// In TB, or as a share.
    struct Quantity {
        double amount = 0;
        bool isShare = false;
    };

    using Cell = Result<std::optional<Quantity>>;

    static bool holdsAmounts(const Heading &heading)
    {
        return heading.role == Role::Unknown || (heading.role >= Role::Size && heading.role <= Role::Files);
    }

    /// From the first number that has only one reading, else from the separator.
    void findDecimalMark()
    {
        for (const Table::Row &row : m_table.rows) {
            for (std::size_t column = 0; column < row.cells.size() && !m_hasDecimalComma; ++column) {
                const auto amount =
                    holdsAmounts(m_table.headings[column]) ? parseAmount(row.cells[column]) : std::nullopt;
                if (amount && !(amount->withDecimalPoint && amount->withDecimalComma))
                    m_hasDecimalComma = amount->withDecimalComma.has_value();
            }
        }
        if (!m_hasDecimalComma && m_table.separator == ',')
            m_hasDecimalComma = false;
    }

    std::optional<double> numberOf(const Amount &amount, const Unit &unit) const
    {
        const auto &point = amount.withDecimalPoint;
        const auto &comma = amount.withDecimalComma;
        if (!point || !comma || *point == *comma)
            return point ? point : comma;
        if (unit.isWhole() && !amount.unit)
            return std::max(point, comma);
        if (unit.isShare)
            return std::min(point, comma);
        if (m_hasDecimalComma)
            return *m_hasDecimalComma ? comma : point;
        return std::nullopt;
    }

    Cell cellAt(const Table::Row &row, std::optional<std::size_t> column) const
    {
        if (!column || isBlank(row.cells[*column]))
            return std::nullopt;
        const std::string &text = row.cells[*column];
        const Heading &heading = m_table.headings[*column];
        const auto amount = parseAmount(text);
        if (!amount)
            return fail(userText("“{}” is not an amount.", text), m_path, row.line);
        auto unit = amount->unit ? amount->unit : heading.unit;
        if (!unit && heading.role == Role::Files)
            unit = parseUnit("bytes");
        unit = unit ? unit : m_commonUnit;
        if (!unit && amount->withDecimalPoint == 0)
            return Quantity();
        if (!unit)
            return fail(userText("“{}” has no unit, nor has its heading. Choose one, such as 1K, bytes or TB.", text),
                        m_path, row.line);
        const auto number = numberOf(*amount, *unit);
        if (!number)
            return fail(
                userText("“{}” may have decimals or grouped thousands. Save the numbers without grouping.", text),
                m_path, row.line);
        if (*number * unit->scale > (unit->isShare ? 2 : 1e7))
            return fail(userText("“{}” is more than a file system holds. Is its unit right?", text), m_path, row.line);
        return Quantity{*number * unit->scale, unit->isShare};
    }

    Result<FullnessHistory *> add(const std::string &name, Quantity used, Seconds time, const Table::Row &row)
    {
        const auto [entry, isNew] = m_indices.try_emplace(name, m_histories.size());
        if (isNew)
            m_histories.push_back({.name = name, .isInShares = used.isShare});
        FullnessHistory &history = m_histories[entry->second];
        if (history.isInShares != used.isShare && used.amount > 0)
            return fail(userText("Some readings are per cent and others are sizes."), m_path, row.line);
        if (!history.samples.empty() && history.samples.back().at == time)
            history.samples.pop_back();
        history.samples.push_back({time, used.amount});
        return &history;
    }

    Status takeColumns(const Table::Row &row, Seconds time)
    {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell used = m_table.headings[column].role == Role::Unknown ? cellAt(row, column) : std::nullopt;
            if (!used)
                return failureOf(used);
            if (const auto added = *used ? add(m_table.headings[column].name, **used, time, row) : nullptr; !added)
                return failureOf(added);
        }
        return {};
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
        return add(nameColumn ? row.cells[*nameColumn] : "", used->second, time, row)
            .map([&cells](FullnessHistory *history) {
                if (cells.contains(Role::Size))
                    history->sizeTb = cells[Role::Size].amount;
                // Files were read as if they were bytes, so that 12M counts as df -hi means it.
                if (cells.contains(Role::Files))
                    history->files = cells[Role::Files].amount * 1e12;
            });
    }

    const Table &m_table;
    std::optional<Unit> m_commonUnit;
    std::string m_path;
    std::optional<bool> m_hasDecimalComma;
    std::vector<FullnessHistory> m_histories;
    std::map<std::string, std::size_t> m_indices;
};

} // namespace

Result<std::vector<FullnessHistory>> readDfHistory(const std::string &path, const DfOptions &options)
{
    const auto unit = parseUnit(options.unit);
    if (!unit && !options.unit.empty())
        return fail(userText("“{}” is not a unit such as 1K, bytes, TB, TiB or %.", options.unit));
    const auto table = readTable(path);
    if (!table)
        return failureOf(table);
    return timesIn(*table, options, path).and_then([&](const Times &times) {
        return HistoryReader(*table, unit, path).read(times);
    });
}

} // namespace corehour
