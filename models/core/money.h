#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

namespace corehour {

/// An exact amount in the project's currency, so that a total equals the sum of its rows.
struct Money {
    std::int64_t cents = 0;

    static Money fromAmount(double amount) { return {std::llround(amount * 100)}; }
    double amount() const { return static_cast<double>(cents) / 100; }

    friend Money operator+(Money a, Money b) { return {a.cents + b.cents}; }
    friend Money operator-(Money a, Money b) { return {a.cents - b.cents}; }
    friend Money operator*(Money price, std::int64_t count) { return {price.cents * count}; }
    auto operator<=>(const Money &) const = default;
};

} // namespace corehour
