#include "models/analysis/cost/cost_line.h"

#include "models/core/user_text.h"

#include <algorithm>

namespace corehour {

WriteOff writeOffOf(const Purchase &purchase, const Study &study)
{
    const double from = yearsInto(study, purchase.boughtOn);
    return {from, purchase.retiresOn ? std::optional(yearsInto(study, *purchase.retiresOn) - from) : std::nullopt};
}

CostLine priced(CostLine line, const Finance &finance)
{
    const double rise = line.writeOff ? finance.hardwareTrendPercent : finance.inflationPercent;
    const double factor =
        (line.share ? *line.share->value / 100 : 1) * (line.surcharge ? 1 + *line.surcharge->value / 100 : 1);
    for (int index = 0; index < std::ssize(line.quantities); ++index)
        line.amounts.push_back(amountOf(line.quantities[index], line.price.value, factor * compounded(rise, index)));
    return line;
}

YearAmounts expensesOf(const CostLine &line, const Finance &finance)
{
    if (!line.writeOff)
        return line.amounts;
    const std::optional<double> price = numberOf(sumOf(line.amounts));
    const auto shareGoneAfter = [&](int years) {
        return std::clamp((years - line.writeOff->from) / lifeOf(*line.writeOff, finance), 0.0, 1.0);
    };
    YearAmounts expenses;
    for (int index = 0; index < std::ssize(line.amounts); ++index) {
        const double before = shareGoneAfter(index);
        const double after = shareGoneAfter(index + 1);
        expenses.push_back(after > before ? minus(amountOf(after, price, 1), amountOf(before, price, 1)) : Money());
    }
    return expenses;
}

double lifeOf(const WriteOff &writeOff, const Finance &finance)
{
    return std::min<double>(finance.depreciationYears, writeOff.yearsInService.value_or(finance.depreciationYears));
}

} // namespace corehour
