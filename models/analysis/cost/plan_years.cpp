#include "models/analysis/cost/plan_years.h"

#include <algorithm>

namespace corehour {

YearAmounts zeroAmounts(const Study &study)
{
    YearAmounts amounts(study.years, Money());
    return amounts;
}

void addTo(YearAmounts &sums, const YearAmounts &amounts)
{
    std::ranges::transform(sums, amounts, sums.begin(), plus);
}

double yearsInto(const Study &study, Date date)
{
    const Seconds newYear = startOf({date.year, 1, 1});
    const Seconds length = startOf({date.year, 12, 31}) + day - newYear;
    return date.year - study.firstYear + toDays(startOf(date) - newYear) / toDays(length);
}

std::vector<double> sharesOfYears(const Study &study, std::optional<Date> from, std::optional<Date> until)
{
    const double begin = from ? yearsInto(study, *from) : 0;
    const double end = until ? yearsInto(study, *until) : study.years;
    std::vector<double> shares(study.years);
    for (int index = 0; index < study.years; ++index)
        shares[index] = std::max(0.0, std::min<double>(end, index + 1) - std::max<double>(begin, index));
    return shares;
}

} // namespace corehour
