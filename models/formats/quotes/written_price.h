#pragma once

#include "models/core/error.h"
#include "models/core/money.h"

#include <string_view>

// Prices as people of any country write them.

namespace corehour {

/// Whether a sign or code as written stands for this currency.
bool isCurrency(std::string_view written, std::string_view currency);
/// Whether it is the sign or code of any well-known currency.
bool isAnyCurrency(std::string_view written);

/// "$46,071.00", "46.071,00 EUR" or "CHF 46'071.–". Refuses a price in another currency.
Result<Money> readPrice(std::string_view text, std::string_view currency);

} // namespace corehour
