#include "models/formats/text/written_number.h"

#include "models/core/strings.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::size_t groupLength = 3;
constexpr std::array<std::string_view, 4> spaces{" ", "\u00a0", "\u202f", "\u2009"};

bool isGroupMark(std::string_view mark, char decimalMark)
{
    return std::ranges::count(spaces, mark) > 0 || mark == "'" || mark == "’"
           || mark == (decimalMark == '.' ? "," : ".");
}

} // namespace

std::string_view withoutAnySpaces(std::string_view text)
{
    for (std::size_t size = 0; size != text.size();) {
        size = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::optional<WrittenNumber> splitAmount(std::string_view text)
{
    std::size_t first = text.find_first_of(decimalDigits);
    if (first == std::string_view::npos)
        return std::nullopt;
    if (first == 1 && (text.front() == '.' || text.front() == ','))
        first = 0;
    const std::size_t end = text.find_last_of(decimalDigits) + 1;
    return WrittenNumber{withoutAnySpaces(text.substr(0, first)), text.substr(first, end - first),
                         withoutAnySpaces(text.substr(end))};
}

std::optional<double> numberWith(std::string_view digits, char decimalMark)
{
    const std::size_t point = digits.find(decimalMark);
    const std::string_view decimals = point == std::string_view::npos ? "0" : digits.substr(point + 1);
    std::string_view rest = digits.substr(0, point);
    std::string plain;
    while (!rest.empty()) {
        const std::string_view group = rest.substr(0, rest.find_first_not_of(decimalDigits));
        rest.remove_prefix(group.size());
        const std::string_view mark = rest.substr(0, rest.find_first_of(decimalDigits));
        rest.remove_prefix(mark.size());
        const bool fitsFirst = mark.empty() || (group.size() <= groupLength && !group.starts_with('0'));
        const bool fitsLater = group.size() == groupLength || (group.size() == 2 && mark == ",");
        if (!(plain.empty() ? fitsFirst : fitsLater) || (!mark.empty() && !isGroupMark(mark, decimalMark)))
            return std::nullopt;
        plain += group;
    }
    return std::ranges::all_of(decimals, isDigit) ? parseNumber<double>(fmt::format("0{}.{}", plain, decimals))
                                                  : std::nullopt;
}

std::optional<char> decimalMarkOf(std::string_view digits, bool mayHaveThreeDecimals)
{
    const auto withPoint = numberWith(digits, '.');
    const auto withComma = numberWith(digits, ',');
    if (withPoint == withComma)
        return std::nullopt;
    if (!withPoint || !withComma)
        return withPoint ? '.' : ',';
    return mayHaveThreeDecimals ? std::nullopt : std::optional(withPoint > withComma ? '.' : ',');
}

Result<double> readDigits(std::string_view digits, std::optional<char> decimalMark, bool mayHaveThreeDecimals)
{
    const auto own = decimalMarkOf(digits, mayHaveThreeDecimals);
    const auto number = numberWith(digits, own.value_or(decimalMark.value_or('.')));
    if (!number)
        return fail(userText("“{}” is not a number.", digits));
    if (!own && !decimalMark && number != numberWith(digits, ',')) {
        return fail(userText("“{}” may have three decimals or be in thousands. Write it with four decimals, or without "
                             "the mark.",
                             digits));
    }
    return *number;
}

} // namespace corehour
