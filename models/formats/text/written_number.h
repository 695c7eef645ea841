#pragma once

#include "models/core/error.h"
#include "models/formats/text/two_readings.h"

#include <cstdint>
#include <string_view>

// Numbers as people of any country write them in a file, read alike whatever the program's language.

namespace corehour {

enum class DecimalMark : std::uint8_t { Point, Comma };
using NumberReadings = TwoReadings<double, DecimalMark>;

/// Digits with no sign, and with an exponent or else thousands that may be grouped: by the other mark, apostrophes or
/// spaces, or by twos as in India. What cannot have three decimals, such as a price, has one reading of 1.250.
NumberReadings parseWrittenNumber(std::string_view digits, bool mayHaveThreeDecimals = true);

/// With the mark that the digits show, else with the table's. Fails where that would be a guess.
Result<double> readNumber(std::string_view digits, std::optional<DecimalMark> usual, bool mayHaveThreeDecimals = true);
/// The cause of that failure.
std::string ambiguityOf(std::string_view digits);

/// A spreadsheet shows a long number as 1.74E+09, and saves what it shows.
bool hasLostDigits(std::string_view text, double number);

/// A number and the words on either side of it, trimmed.
struct WrittenAmount {
    std::string_view before;
    std::string_view digits;
    std::string_view after;
};

/// All is empty for text without a digit.
WrittenAmount splitAmount(std::string_view text);

} // namespace corehour
