#include "models/formats/quotes/typed_amount.h"

#include "models/core/strings.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::size_t groupLength = 3;
constexpr std::array<std::string_view, 4> spaces{" ", "\u00a0", "\u202f", "\u2009"};

/// The code first, then other ways to write it.
constexpr std::array<std::string_view, 14> spellings{"usd $ us$",    "eur € euro euros",
                                                     "gbp £",        "chf fr. fr sfr sfr.",
                                                     "cad ca$ c$ $", "aud a$ au$ $",
                                                     "nzd nz$ $",    "jpy ¥",
                                                     "cny ¥ rmb",    "inr ₹",
                                                     "sek kr",       "nok kr",
                                                     "dkk kr kr.",   "pln zł"};

bool hasWord(std::string_view words, std::string_view word)
{
    return std::ranges::count(split(words, ' '), lowerCased(word)) > 0;
}

std::string_view withoutSpaces(std::string_view text)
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

bool isGroupMark(std::string_view mark, char decimalMark)
{
    return std::ranges::count(spaces, mark) > 0 || mark == "'" || mark == "’"
           || mark == (decimalMark == '.' ? "," : ".");
}

/// Nothing unless the groups are sound. India groups by twos above the first thousand.
std::optional<double> readWith(std::string_view digits, char decimalMark)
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

} // namespace

std::optional<TypedAmount> splitAmount(std::string_view text)
{
    std::size_t first = text.find_first_of(decimalDigits);
    if (first == std::string_view::npos)
        return std::nullopt;
    if (first == 1 && (text.front() == '.' || text.front() == ','))
        first = 0;
    const std::size_t end = text.find_last_of(decimalDigits) + 1;
    return TypedAmount{withoutSpaces(text.substr(0, first)), text.substr(first, end - first),
                       withoutSpaces(text.substr(end))};
}

std::optional<char> decimalMarkOf(std::string_view digits, bool mayHaveThreeDecimals)
{
    const auto withPoint = readWith(digits, '.');
    const auto withComma = readWith(digits, ',');
    if (withPoint == withComma)
        return std::nullopt;
    if (!withPoint || !withComma)
        return withPoint ? '.' : ',';
    return mayHaveThreeDecimals ? std::nullopt : std::optional(withPoint > withComma ? '.' : ',');
}

Result<double> readDigits(std::string_view digits, std::optional<char> decimalMark, bool mayHaveThreeDecimals)
{
    const auto own = decimalMarkOf(digits, mayHaveThreeDecimals);
    const auto number = readWith(digits, own.value_or(decimalMark.value_or('.')));
    if (!number)
        return fail(userText("“{}” is not a number.", digits));
    if (!own && !decimalMark && number != readWith(digits, ',')) {
        return fail(userText("“{}” may have three decimals or be in thousands. Write it with four decimals, or without "
                             "the mark.",
                             digits));
    }
    return *number;
}

bool isCurrency(std::string_view written, std::string_view currency)
{
    // A bare sign as the project's currency stands for the first that has it.
    const auto *known =
        std::ranges::find_if(spellings, [currency](std::string_view each) { return hasWord(each, currency); });
    return equalsIgnoringCase(written, currency) || (known != spellings.end() && hasWord(*known, written));
}

bool isAnyCurrency(std::string_view written)
{
    return std::ranges::any_of(spellings, [written](std::string_view each) { return hasWord(each, written); });
}

Result<Money> readPrice(std::string_view text, std::string_view currency)
{
    constexpr double largest = 1e12;
    auto amount = splitAmount(text);
    if (!amount)
        return fail(userText("“{}” is not a price.", text));
    for (const std::string_view noCents : {".-", ",-", ".–", ",–"}) {
        if (amount->after.starts_with(noCents))
            amount->after = withoutSpaces(amount->after.substr(noCents.size()));
    }
    for (const std::string &word : splitList(fmt::format("{} {}", amount->before, amount->after), ' ')) {
        if (isCurrency(word, currency))
            continue;
        if (isAnyCurrency(word))
            return fail(userText("“{}” is not in the project's currency, {}. Convert it first.", text, currency));
        return fail(
            userText("“{}” is not a price: “{}” is neither a digit nor the currency, {}.", text, word, currency));
    }
    return readDigits(amount->digits, {}, false).and_then([text](double number) -> Result<Money> {
        if (number > largest)
            return fail(userText("“{}” is too large for a price.", text));
        return Money::fromAmount(number);
    });
}

} // namespace corehour
