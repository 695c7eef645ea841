#pragma once

#include "models/core/error.h"

#include <string_view>

// Numbers as people of any country write them in a file, read alike whatever the program's language.

namespace corehour {

/// Trimmed of spaces, no-break ones too.
std::string_view withoutAnySpaces(std::string_view text);

/// A number and the words on either side of it, trimmed.
struct WrittenNumber {
    std::string_view before;
    std::string_view digits;
    std::string_view after;
};

/// Nothing for text without a digit.
std::optional<WrittenNumber> splitAmount(std::string_view text);

/// Digits whose thousands may be grouped by the other mark, apostrophes or spaces, or by twos as in India. Nothing
/// unless the groups are sound.
std::optional<double> numberWith(std::string_view digits, char decimalMark);

/// With the mark that the digits show. Such as 1,250 and 1.250 need `decimalMark`, unless they cannot have three
/// decimals.
Result<double> readDigits(std::string_view digits, std::optional<char> decimalMark, bool mayHaveThreeDecimals = true);

/// The decimal mark that these digits show to be in use, if they do.
std::optional<char> decimalMarkOf(std::string_view digits, bool mayHaveThreeDecimals);

} // namespace corehour
