#include "models/scenario/finance/finance_amounts.h"

#include <algorithm>

namespace corehour {
namespace {

/// Up to here a double tells every cent apart.
constexpr double largestAmount = 1e13;
/// Two of these still add up without overflow.
constexpr std::int64_t largestSumCents = 1'000'000'000'000'000'000;

} // namespace

std::optional<Money> roundToCent(std::optional<double> amount)
{
    if (!amount || !std::isfinite(*amount) || std::abs(*amount) > largestAmount)
        return std::nullopt;
    // A product that is half a cent on paper may fall just short of it in binary.
    const double cents = *amount * 100;
    return Money{std::llround(cents + std::clamp(cents * 2e-15, -1e-3, 1e-3))};
}

std::optional<Money> amountOf(std::optional<double> quantity, std::optional<double> price, double factor)
{
    if (quantity == 0 || price == 0 || factor == 0)
        return Money();
    return quantity && price ? roundToCent(*quantity * *price * factor) : std::nullopt;
}

std::optional<double> numberOf(const std::optional<Money> &money)
{
    return money ? std::optional(money->amount()) : std::nullopt;
}

std::optional<Money> plus(const std::optional<Money> &a, const std::optional<Money> &b)
{
    if (!a || !b || std::abs((*a + *b).cents) > largestSumCents)
        return std::nullopt;
    return *a + *b;
}

std::optional<Money> minus(const std::optional<Money> &a, const std::optional<Money> &b)
{
    return b ? plus(a, Money() - *b) : std::nullopt;
}

std::optional<Money> sumOf(std::span<const std::optional<Money>> amounts)
{
    std::optional<Money> sum = Money();
    for (const std::optional<Money> &amount : amounts)
        sum = plus(sum, amount);
    return sum;
}

double compounded(double percentAYear, int years)
{
    return std::pow(1 + percentAYear / 100, years);
}

} // namespace corehour
