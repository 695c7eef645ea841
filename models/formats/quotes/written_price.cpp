#include "models/formats/quotes/written_price.h"

#include "models/core/strings.h"
#include "models/formats/text/cell_grid.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/word_list.h"
#include "models/formats/text/written_number.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

/// The code first, then other ways to write it.
constexpr std::array<std::string_view, 14> spellings{"usd $ us$",    "eur € euro euros",
                                                     "gbp £",        "chf fr. fr sfr sfr.",
                                                     "cad ca$ c$ $", "aud a$ au$ $",
                                                     "nzd nz$ $",    "jpy ¥",
                                                     "cny ¥ rmb",    "inr ₹",
                                                     "sek kr",       "nok kr",
                                                     "dkk kr kr.",   "pln zł"};

} // namespace

bool isCurrency(std::string_view written, std::string_view currency)
{
    // A bare sign as the project's currency stands for the first that has it.
    const auto *known =
        std::ranges::find_if(spellings, [currency](std::string_view each) { return isOneOf(currency, each); });
    return equalsIgnoringCase(written, currency) || (known != spellings.end() && isOneOf(written, *known));
}

bool isAnyCurrency(std::string_view written)
{
    return std::ranges::any_of(spellings, [written](std::string_view each) { return isOneOf(written, each); });
}

Result<Money> readPrice(std::string_view text, std::string_view currency)
{
    constexpr double largest = 1e12;
    const std::string plain = tidied(text);
    WrittenAmount amount = splitAmount(plain);
    // A number with an exponent may have been rounded.
    if (amount.digits.empty() || amount.digits.find_first_of("eE") != std::string_view::npos)
        return fail(userText("“{}” is not a price.", text));
    for (const std::string_view noCents : {".-", ",-", ".–", ",–"})
        takePrefix(amount.after, noCents);
    for (const std::string &word : splitList(fmt::format("{} {}", amount.before, amount.after), ' ')) {
        if (isCurrency(word, currency))
            continue;
        if (isAnyCurrency(word))
            return fail(userText("“{}” is not in the project's currency, {}. Convert it first.", text, currency));
        return fail(
            userText("“{}” is not a price: “{}” is neither a digit nor the currency, {}.", text, word, currency));
    }
    return readNumber(amount.digits, {}, false).and_then([text](double number) -> Result<Money> {
        if (number > largest)
            return fail(userText("“{}” is too large for a price.", text));
        return Money::fromAmount(number);
    });
}

} // namespace corehour
