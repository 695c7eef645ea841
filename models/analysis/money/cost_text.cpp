#include "models/analysis/money/cost_text.h"

#include "models/core/language.h"
#include "models/core/quantity_text.h"
#include "models/core/user_text.h"

namespace corehour {

std::string centsText(const std::optional<Money> &money, const Study &study)
{
    if (!money)
        return userText("unknown");
    return withCurrency(formatMoney(*money) + (money->cents % 100 == 0 ? currentLanguage().decimalMark + "00" : ""),
                        study.currency);
}

std::string roughMoneyText(const std::optional<Money> &money, const Study &study)
{
    return rateText(numberOf(money), 1, study);
}

std::string rateText(std::optional<double> rate, double units, const Study &study)
{
    if (!rate)
        return units > 0 ? userText("unknown") : noFigure;
    return withCurrency(formatSignificant(*rate), study.currency);
}

std::string breakEvenText(const CloudMatch &match)
{
    if (!match.breakEvenUse)
        return match.owned && match.cloud ? noFigure : userText("unknown");
    return *match.breakEvenUse >= 1 ? userText("never") : formatPercent(*match.breakEvenUse);
}

std::string serviceName(CostPool pool)
{
    if (pool == CostPool::Storage)
        return userText("Storage");
    return pool == CostPool::Gpus ? userText("Nodes with GPUs") : userText("Nodes without GPUs");
}

std::string perUnitName(CostPool pool)
{
    if (pool == CostPool::Storage)
        return userText("Per TB-year");
    return pool == CostPool::Gpus ? userText("Per GPU-hour") : userText("Per core-hour");
}

std::string rateName(CostPool pool)
{
    if (pool == CostPool::Storage)
        return userText("Rate per TB-year");
    return pool == CostPool::Gpus ? userText("Rate per GPU-hour") : userText("Rate per core-hour");
}

std::string deliveredName(CostPool pool)
{
    if (pool == CostPool::Storage)
        return userText("TB held");
    return pool == CostPool::Gpus ? userText("GPU-hours delivered") : userText("Core-hours delivered");
}

Names yearHeadings(std::string corner, const Study &study)
{
    Names headings{std::move(corner)};
    for (int index = 0; index < study.years; ++index)
        headings.push_back(std::to_string(study.firstYear + index));
    return headings;
}

YearTable::YearTable(std::string corner, const Study &study)
    : m_study(study)
    , m_table{.headings = yearHeadings(std::move(corner), study)}
{
    m_table.headings.push_back(userText("Total"));
}

void YearTable::add(std::string label, const YearAmounts &amounts, TextTable::RowStyle style)
{
    Names cells{std::move(label)};
    for (const std::optional<Money> &amount : amounts)
        cells.push_back(centsText(amount, m_study));
    cells.push_back(centsText(sumOf(amounts), m_study));
    m_table.add(std::move(cells), style);
}

} // namespace corehour
