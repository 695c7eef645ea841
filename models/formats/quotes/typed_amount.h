#pragma once

#include "models/core/error.h"
#include "models/core/money.h"

#include <string_view>

// Numbers and prices as people of any country type them.

namespace corehour {

/// A number and the words on either side of it, trimmed.
struct TypedAmount {
    std::string_view before;
    std::string_view digits;
    std::string_view after;
};

/// Nothing for text without a digit.
std::optional<TypedAmount> splitAmount(std::string_view text);

/// Digits whose thousands may be grouped by commas, points, apostrophes or spaces. Such as 1,250 and 1.250 need
/// `decimalMark`, unless they cannot have three decimals.
Result<double> readDigits(std::string_view digits, std::optional<char> decimalMark, bool mayHaveThreeDecimals = true);

/// The decimal mark that these digits show to be in use, if they do.
std::optional<char> decimalMarkOf(std::string_view digits, bool mayHaveThreeDecimals);

/// Whether a sign or code as written stands for this currency.
bool isCurrency(std::string_view written, std::string_view currency);
/// Whether it is the sign or code of any well-known currency.
bool isAnyCurrency(std::string_view written);

/// "$46,071.00", "46.071,00 EUR" or "CHF 46'071.–". Refuses a price in another currency.
Result<Money> readPrice(std::string_view text, std::string_view currency);

} // namespace corehour
