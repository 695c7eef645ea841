#include "models/sections/export/cost_sheet.h"

#include "models/core/language.h"
#include "models/sections/cost/cost_sections.h"
#include "models/sections/cost/cost_words.h"

#include <map>

namespace corehour {
namespace {

using Look = SheetCell::Look;

// Every block has the same columns: a label, two details, the years, and their sum.
constexpr int firstYearColumn = 3;

std::string columnOfYear(int yearIndex)
{
    constexpr int letters = 26;
    const int column = firstYearColumn + yearIndex;
    const std::string last(1, static_cast<char>('A' + column % letters));
    return column < letters ? last : static_cast<char>('A' + column / letters - 1) + last;
}

SheetCell calculated(std::string formula, std::optional<double> result, std::string format = {}, Look look = {})
{
    SheetCell cell{.look = look, .numberFormat = std::move(format), .formula = std::move(formula)};
    if (result)
        cell.value = *result;
    else
        cell.value = "#N/A";
    return cell;
}

SheetCell entered(std::optional<double> value, std::string format = {})
{
    return calculated(value ? "" : "NA()", value, std::move(format), Look::Input);
}

/// Rows are numbered from 1, as in formulas.
class CostSheetWriter
{
public:
    explicit CostSheetWriter(const Outcome &outcome)
        : m_outcome(outcome)
        , m_scenario(outcome.design.scenario)
        , m_study(outcome.design.scenario.study)
        , m_finance(outcome.design.scenario.finance)
        , m_ledger(outcome.cost.ledger)
        , m_moneyFormat(groupedFormat(2, m_study.currency))
    {
    }

    Sheet write() &&
    {
        const std::string title = fmt::format("Cost of {}", m_outcome.design.name);
        add({{title, Look::Title}});
        add({{"Change the blue cells, and this sheet follows. Energy, space and licences have quantities of "
              "their own, which do not follow a count of nodes."}});
        // The summary stands first but refers to all the rest, so it is written twice: once to take its place.
        addSummary();
        addInputs();
        addQuantities();
        addAmounts();
        addDepreciation();
        add({});
        add({{costMethod(m_scenario)}});
        for (const std::string &note : costNotes(m_outcome))
            add({{note}});

        std::vector<SheetRow> rows = std::exchange(m_rows, {{}, {}});
        addSummary();
        std::move(m_rows.begin() + 2, m_rows.end(), rows.begin() + 2);
        return {title, std::move(rows)};
    }

private:
    using FormulaOfYear = std::function<std::string(const std::string &column)>;

    std::size_t nextRow() const { return m_rows.size() + 1; }

    std::size_t add(SheetRow row)
    {
        m_rows.push_back(std::move(row));
        return m_rows.size();
    }

    void addHeadings(const Names &labels, bool hasSum = true)
    {
        add({});
        SheetRow row(firstYearColumn, {.look = Look::Heading});
        for (std::size_t column = 0; column < labels.size(); ++column)
            row[column].value = labels[column];
        for (int index = 0; index < m_study.years; ++index)
            row.push_back({std::to_string(m_study.firstYear + index), Look::FigureHeading});
        if (hasSum)
            row.push_back({"Total", Look::FigureHeading});
        add(std::move(row));
    }

    /// As "$D12:$H12".
    std::string yearsOf(std::size_t row) const
    {
        return fmt::format("${0}{2}:${1}{2}", columnOfYear(0), columnOfYear(m_study.years - 1), row);
    }

    std::size_t addMoney(SheetRow row, const FormulaOfYear &formulaOf, const YearAmounts &amounts)
    {
        const Look look = row.front().look;
        row.resize(firstYearColumn);
        for (int index = 0; index < m_study.years; ++index)
            row.push_back(calculated(formulaOf(columnOfYear(index)), numberOf(amounts[index]), m_moneyFormat, look));
        row.push_back(
            calculated(fmt::format("SUM({})", yearsOf(nextRow())), numberOf(sumOf(amounts)), m_moneyFormat, look));
        return add(std::move(row));
    }

    /// Of the rows from `first` on. The range takes in their heading, which is text, so that it holds even with no
    /// rows.
    std::size_t addTotal(std::size_t first, const YearAmounts &amounts)
    {
        return addMoney(
            {{"Total", Look::Bold}},
            [&](const std::string &column) {
                return fmt::format("SUM({0}{1}:{0}{2})", column, first - 1, m_rows.size());
            },
            amounts);
    }

    /// Sums the amounts whose cell in `keyColumn` equals this row's cell in `ownColumn`.
    void addSubtotal(SheetRow labels, char keyColumn, char ownColumn,
                     const std::function<bool(const CostLine &)> &passes)
    {
        const std::size_t last = m_firstAmount + m_ledger.lines.size() - 1;
        addMoney(
            std::move(labels),
            [&](const std::string &column) {
                return fmt::format("SUMIF(${0}${1}:${0}${2},${3}{4},{5}${1}:{5}${2})", keyColumn, m_firstAmount - 1,
                                   last, ownColumn, nextRow(), column);
            },
            m_ledger.cash(m_study, passes));
    }

    void addSummary()
    {
        const Cost &cost = m_outcome.cost;
        addHeadings({"Cash"});
        std::size_t first = nextRow();
        for (const CashKind kind : cashKinds)
            addSubtotal({{cashKindName(kind)}}, 'B', 'A', [kind](const CostLine &line) { return line.kind == kind; });
        const std::size_t total = addTotal(first, cost.byYear);
        addMoney(
            {{"Present value", Look::Bold}},
            [&](const std::string &column) {
                return fmt::format("ROUND({0}{1}/{0}${2},2)", column, total, m_discountRow);
            },
            cost.presentValueByYear);

        addHeadings({"Paid from", "", "Source"});
        first = nextRow();
        for (std::size_t payer = 0; payer < m_ledger.payers.size(); ++payer) {
            addSubtotal({{payerName(payer, m_scenario)}, {}, {static_cast<double>(payer + 1)}}, 'C', 'C',
                        [payer](const CostLine &line) { return line.payer == payer; });
        }
        addTotal(first, cost.byYear);
    }

    /// Returns its cell, as "$B$20". A field that several lines use stands once.
    std::string input(const CostInput &figure, const std::string &label)
    {
        std::size_t &row = m_inputRows[figure.path];
        if (row == 0)
            row = add({{label}, entered(figure.value)});
        return fmt::format("$B${}", row);
    }

    /// A rate, and beside it what 1 grows to at that rate.
    std::size_t addIndex(std::string label, double percent)
    {
        SheetRow row{{std::move(label)}, entered(percent), {}};
        for (int index = 0; index < m_study.years; ++index) {
            row.push_back(calculated(fmt::format("(1+$B{}/100)^{}${}", nextRow(), columnOfYear(index), m_yearRow),
                                     compounded(percent, index), "0.0000"));
        }
        return add(std::move(row));
    }

    void addInputs()
    {
        addHeadings({"Rates and prices"}, false);
        SheetRow years{{"Years since the plan's start"}, {}, {}};
        for (int index = 0; index < m_study.years; ++index)
            years.push_back({static_cast<double>(index)});
        m_yearRow = add(std::move(years));
        m_inflationRow = addIndex("Inflation, % a year", m_finance.inflationPercent);
        m_trendRow = addIndex("Hardware price trend, % a year", m_finance.hardwareTrendPercent);
        m_discountRow = addIndex("Discount rate, % a year", m_finance.discountPercent);
        m_lifeCell = input({"finance.depreciation", m_finance.depreciationYears}, "Depreciation, years");
        for (const CostLine &line : m_ledger.lines)
            m_unitCosts.push_back(unitCostOf(line));
    }

    std::string unitCostOf(const CostLine &line)
    {
        const auto cellOf = [&](const CostInput &figure) { return input(figure, inputName(figure, line, m_scenario)); };
        std::string formula = cellOf(line.price);
        if (line.share)
            formula += fmt::format("*{}/100", cellOf(*line.share));
        if (line.surcharge)
            formula += fmt::format("*(1+{}/100)", cellOf(*line.surcharge));
        return formula;
    }

    /// A lot's count is entered on the line that buys it. The lot's other lines are multiples of that.
    void addQuantities()
    {
        addHeadings({"Quantities", "Unit"}, false);
        m_firstQuantity = nextRow();
        std::map<std::optional<int>, std::pair<std::size_t, double>> counts;
        for (const CostLine &line : m_ledger.lines) {
            const auto count = counts.find(line.lot);
            SheetRow row{{itemName(line, m_scenario)}, {unitName(line, m_scenario)}, {}};
            for (int index = 0; index < m_study.years; ++index) {
                const std::optional<double> quantity = line.quantities[index];
                if (count == counts.end())
                    row.push_back(entered(quantity, groupedFormat(2)));
                else if (line.writeOff)
                    row.push_back(calculated(fmt::format("{}{}", columnOfYear(index), count->second.first), quantity,
                                             groupedFormat(2)));
                else
                    row.push_back(calculated(
                        fmt::format("SUM({})*{}", yearsOf(count->second.first), *quantity / count->second.second),
                        quantity, groupedFormat(2)));
            }
            if (line.writeOff)
                counts.try_emplace(line.lot, nextRow(), **std::ranges::max_element(line.quantities));
            add(std::move(row));
        }
    }

    void addAmounts()
    {
        addHeadings({"Amounts", "Kind", "Source"});
        m_firstAmount = nextRow();
        for (std::size_t index = 0; index < m_ledger.lines.size(); ++index) {
            const CostLine &line = m_ledger.lines[index];
            const auto formulaOf = [&](const std::string &column) {
                return fmt::format("IF({0}{1}=0,0,ROUND({0}{1}*{2}*{0}${3},2))", column, m_firstQuantity + index,
                                   m_unitCosts[index], line.writeOff ? m_trendRow : m_inflationRow);
            };
            addMoney({{itemName(line, m_scenario)}, {cashKindName(line.kind)}, entered(line.payer + 1)}, formulaOf,
                     line.amounts);
        }
    }

    void addDepreciation()
    {
        if (m_outcome.cost.purchases.empty())
            return;
        addHeadings({"Depreciation", "Years to purchase", "Years in service"});
        const std::size_t first = nextRow();
        for (std::size_t index = 0; index < m_ledger.lines.size(); ++index) {
            const CostLine &line = m_ledger.lines[index];
            if (!line.writeOff)
                continue;
            const auto goneAfter = [&](const std::string &years) {
                return fmt::format("ROUND(${0}{1}*MAX(0,MIN(1,({2}-$B{3})/MIN({4},$C{3}))),2)",
                                   columnOfYear(m_study.years), m_firstAmount + index, years, nextRow(), m_lifeCell);
            };
            const auto formulaOf = [&](const std::string &column) {
                const std::string years = fmt::format("{}${}", column, m_yearRow);
                return goneAfter(years + "+1") + '-' + goneAfter(years);
            };
            const std::optional<double> inService = line.writeOff->yearsInService;
            addMoney({{itemName(line, m_scenario)},
                      entered(line.writeOff->from, "0.00"),
                      inService ? entered(inService, "0.00") : SheetCell{.look = Look::Input}},
                     formulaOf, expensesOf(line, m_finance));
        }
        addTotal(first, m_outcome.cost.depreciation);
    }

    const Outcome &m_outcome;
    const Scenario &m_scenario;
    const Study &m_study;
    const Finance &m_finance;
    const CostLedger &m_ledger;
    std::string m_moneyFormat;
    std::vector<SheetRow> m_rows;

    std::map<std::string, std::size_t> m_inputRows;
    /// For each line, the formula of what one unit costs in the first year.
    Names m_unitCosts;
    std::string m_lifeCell;
    std::size_t m_yearRow = 0;
    std::size_t m_inflationRow = 0;
    std::size_t m_trendRow = 0;
    std::size_t m_discountRow = 0;
    std::size_t m_firstQuantity = 0;
    std::size_t m_firstAmount = 0;
};

} // namespace

Sheet costSheet(const Outcome &outcome)
{
    const PlainEnglish inEveryLocale;
    return CostSheetWriter(outcome).write();
}

} // namespace corehour
