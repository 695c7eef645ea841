#include "models/formats/text/written_number.h"

#include "models/core/strings.h"
#include "models/core/typed_quantity.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/word_list.h"

namespace corehour {
namespace {

std::optional<double> numberWith(std::string_view digits, char decimalMark)
{
    const std::string_view exponent = digits.substr(std::min(digits.find_first_of("eE"), digits.size()));
    std::string_view decimals = digits.substr(0, digits.size() - exponent.size());
    const std::string_view whole = takeUntil(decimals, decimalMark);
    if ((whole.empty() && decimals.empty()) || !std::ranges::all_of(decimals, isDigit))
        return std::nullopt;
    std::string_view rest = whole;
    takeWhile(rest, isDigit);
    const std::string_view mark = takeWhile(rest, std::not_fn(isDigit));
    if (!mark.empty() && (!exponent.empty() || !isOneOf(mark, ",|.|'|’| |\u00a0|\u202f|\u2009", '|')))
        return std::nullopt;
    const auto plain = mark.empty() ? std::string(whole) : withoutGroups(whole, mark, mark == ",");
    return plain ? parseNumber<double>(fmt::format("0{}.{}0{}", *plain, decimals, exponent)) : std::nullopt;
}

} // namespace

NumberReadings parseWrittenNumber(std::string_view digits, bool mayHaveThreeDecimals)
{
    NumberReadings number{numberWith(digits, '.'), numberWith(digits, ',')};
    if (number.isAmbiguous() && !mayHaveThreeDecimals)
        (number.first < number.second ? number.first : number.second).reset();
    return number;
}

Result<double> readNumber(std::string_view digits, std::optional<DecimalMark> usual, bool mayHaveThreeDecimals)
{
    const NumberReadings readings = parseWrittenNumber(digits, mayHaveThreeDecimals);
    if (const auto number = readings.settled(usual))
        return *number;
    return fail(readings ? ambiguityOf(digits) : userText("“{}” is not a number.", digits));
}

std::string ambiguityOf(std::string_view digits)
{
    return userText(
        "“{}” may have three decimals or be in thousands. Write it with four decimals, or without the mark.", digits);
}

bool hasLostDigits(std::string_view text, double number)
{
    constexpr std::size_t widestRounded = 8;
    return number >= 1e8 && text.find_first_of("eE") <= widestRounded;
}

WrittenAmount splitAmount(std::string_view text)
{
    constexpr std::string_view digits = "0123456789";
    std::size_t first = text.find_first_of(digits);
    if (first == std::string_view::npos)
        return {};
    if (first == 1 && (text.front() == '.' || text.front() == ','))
        first = 0;
    const std::size_t end = text.find_last_of(digits) + 1;
    return {trimmed(text.substr(0, first)), text.substr(first, end - first), trimmed(text.substr(end))};
}

} // namespace corehour
