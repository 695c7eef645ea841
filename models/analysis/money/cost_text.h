#pragma once

#include "models/analysis/money/cloud_cost.h"
#include "models/analysis/text_table.h"
#include "models/analysis/wording.h"

// The cells that the tables of cost share.

namespace corehour {

/// Always with cents, so that a column lines up.
std::string centsText(const std::optional<Money> &money, const Study &study);

/// To three digits, for a forecast that stands alone: $6,130,000.
std::string roughMoneyText(const std::optional<Money> &money, const Study &study);

/// A price to three digits for each of so many units. Without one it is unknown, unless there are no units.
std::string rateText(std::optional<double> rate, double units, const Study &study);

/// The use above which owning is cheaper, or why there is none.
std::string breakEvenText(const CloudMatch &match);

/// As "Nodes with GPUs", "Per GPU-hour", "Rate per GPU-hour" and "GPU-hours delivered".
std::string serviceName(CostPool pool);
std::string perUnitName(CostPool pool);
std::string rateName(CostPool pool);
std::string deliveredName(CostPool pool);

/// The corner, then each year of the plan.
Names yearHeadings(std::string corner, const Study &study);

/// A table of amounts with a column for each year and one for their sum.
class YearTable
{
public:
    YearTable(std::string corner, const Study &study);

    void addSection(std::string title) { m_table.addSection(std::move(title)); }
    void add(std::string label, const YearAmounts &amounts, TextTable::RowStyle style = TextTable::RowStyle::Plain);
    TextTable finish() && { return std::move(m_table); }

private:
    const Study &m_study;
    TextTable m_table;
};

} // namespace corehour
