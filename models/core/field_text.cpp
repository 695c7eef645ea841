#include "models/core/field_text.h"

#include "models/core/language.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/core/typed_quantity.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace corehour {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

template <typename T>
std::optional<Value> asValue(const std::optional<T> &parsed)
{
    return parsed ? std::optional<Value>(*parsed) : std::nullopt;
}

/// Three decimals may be thousands, as in 46.000, so they are refused where a fraction makes no sense.
std::optional<double> parseWithAtMostTwoDecimals(std::string_view text)
{
    const std::string digits = plainSpelling(text).value_or("");
    const std::size_t point = digits.find('.');
    return point != std::string::npos && digits.size() - point > 3 ? std::nullopt : parseTypedNumber(text);
}

/// Without a unit or currency at either end.
std::string_view without(std::string_view text, std::string_view unit)
{
    if (equalsIgnoringCase(text.substr(0, unit.size()), unit))
        return trimmed(text.substr(unit.size()));
    return lowerCased(text).ends_with(lowerCased(unit)) ? trimmed(text.substr(0, text.size() - unit.size())) : text;
}

/// As 2M, 1.5 million or 800k.
std::optional<double> parseWithMagnitude(std::string_view text)
{
    constexpr auto magnitudes = std::to_array<std::pair<std::string_view, double>>({{"k", 1e3},
                                                                                    {"thousand", 1e3},
                                                                                    {"tsd", 1e3},
                                                                                    {"tsd.", 1e3},
                                                                                    {"m", 1e6},
                                                                                    {"million", 1e6},
                                                                                    {"millionen", 1e6},
                                                                                    {"mio", 1e6},
                                                                                    {"mio.", 1e6},
                                                                                    {"bn", 1e9},
                                                                                    {"billion", 1e9},
                                                                                    {"mrd", 1e9},
                                                                                    {"mrd.", 1e9}});
    const std::size_t end = text.find_last_of("0123456789") + 1;
    const std::string word = lowerCased(trimmed(text.substr(end)));
    const auto *magnitude = std::ranges::find(magnitudes, word, &std::pair<std::string_view, double>::first);
    const auto number = parseWithAtMostTwoDecimals(text.substr(0, end));
    // A German Billion is a thousand times as much.
    if (!number || magnitude == magnitudes.end() || (word == "billion" && currentLanguage().decimalMark == ","))
        return std::nullopt;
    return *number * magnitude->second;
}

std::string formatInteger(const Field &field, std::int64_t number)
{
    switch (field.notation) {
    case Notation::Duration:
        return formatDuration(number);
    case Notation::Memory:
        return formatMemory(number);
    case Notation::Instant:
        return formatMoment(number);
    case Notation::Year:
        return std::to_string(number);
    case Notation::Plain:
    case Notation::Prose:
        break;
    }
    return formatCount(number);
}

/// Groups the thousands of a long decimal or size, which its exact form leaves in one run.
std::string withGroups(const std::string &text, const Field &field, const Value &value)
{
    constexpr std::size_t fewestDigits = 5;
    const std::size_t digits = std::ranges::find_if_not(text, isDigit) - text.begin();
    const auto whole = parseNumber<std::int64_t>(text.substr(0, digits));
    const bool isQuantity = std::holds_alternative<double>(value) || field.notation == Notation::Memory;
    return isQuantity && whole && digits >= fewestDigits ? formatCount(*whole) + text.substr(digits) : text;
}

std::optional<std::int64_t> parseInteger(const Field &field, std::string_view text)
{
    switch (field.notation) {
    case Notation::Duration:
        return parseTypedDuration(text);
    case Notation::Memory:
        return parseTypedMemory(text);
    case Notation::Instant:
        return parseTypedMoment(text);
    case Notation::Year:
    case Notation::Plain:
    case Notation::Prose:
        break;
    }
    auto number = parseWithAtMostTwoDecimals(text);
    if (!number)
        number = parseInOtherUnit(text, field.unit.english());
    return number && *number == std::floor(*number) ? std::optional<std::int64_t>(std::llround(*number)) : std::nullopt;
}

std::optional<bool> parseFlag(std::string_view text)
{
    const std::string word = lowerCased(text);
    if (word == "yes" || word == userText("yes") || word == "true" || word == "on" || word == "1")
        return true;
    if (word == "no" || word == userText("no") || word == "false" || word == "off" || word == "0")
        return false;
    return std::nullopt;
}

std::optional<Value> parseByType(const Member &member, std::string_view text)
{
    switch (member.type) {
    case MemberType::Flag:
        return asValue(parseFlag(text));
    case MemberType::Integer:
        return asValue(parseInteger(member, text));
    case MemberType::Real: {
        const auto number = parseTypedNumber(text);
        if (number)
            return *number;
        return asValue(member.unit.empty() ? parseWithMagnitude(text) : parseInOtherUnit(text, member.unit.english()));
    }
    case MemberType::Amount: {
        auto amount = parseWithAtMostTwoDecimals(text);
        if (!amount)
            amount = parseWithMagnitude(text);
        return amount ? std::optional<Value>(Money::fromAmount(*amount)) : std::nullopt;
    }
    case MemberType::Day:
        return asValue(parseTypedDay(text));
    case MemberType::NameList:
        return splitList(text);
    case MemberType::OneOf:
        for (const Choice &choice : member.choices) {
            if (equalsIgnoringCase(choice.key, text) || equalsIgnoringCase(choice.label.text(), text))
                return std::string(choice.key);
        }
        return std::nullopt;
    default:
        return std::string(text);
    }
}

std::string expectedInteger(Notation notation)
{
    switch (notation) {
    case Notation::Duration:
        return userText("a length of time with its unit, such as 90 min, 14 days or 3-00:00:00");
    case Notation::Memory:
        return userText("a size with its unit, such as 256 GB or 1.5 TB");
    case Notation::Instant:
        return userText("a date and time in UTC, such as {} 08:00", formatDay({2027, 3, 1}));
    case Notation::Year:
    case Notation::Plain:
    case Notation::Prose:
        break;
    }
    return userText("a whole number");
}

std::string expectedForm(const Member &member)
{
    switch (member.type) {
    case MemberType::Flag:
        return userText("yes or no");
    case MemberType::Integer:
        return expectedInteger(member.notation);
    case MemberType::Real:
        return userText("a number such as {}", formatExact(1.5));
    case MemberType::Amount:
        return userText("an amount such as {} or {}", formatCount(46071), formatMoney(Money::fromAmount(837.5)));
    case MemberType::Day:
        return userText("a date such as {}", formatDay({2027, 3, 1}));
    case MemberType::NameList:
        return userText("a list of names");
    case MemberType::OneOf: {
        Names keys;
        for (const Choice &choice : member.choices)
            keys.emplace_back(choice.key);
        return userText("one of {}", joined(keys));
    }
    default:
        return userText("text");
    }
}

bool hasTypeOf(const Member &member, const Value &value)
{
    return std::visit(Overloaded{
                          [&](std::monostate) { return member.optional; },
                          [&](bool) { return member.type == MemberType::Flag; },
                          [&](std::int64_t) { return member.type == MemberType::Integer; },
                          [&](double) { return member.type == MemberType::Real; },
                          [&](Money) { return member.type == MemberType::Amount; },
                          [&](Date date) { return member.type == MemberType::Day && isValid(date); },
                          [&](const Names &) { return member.type == MemberType::NameList; },
                          [&](const std::string &text) {
                              return member.type == MemberType::Text
                                     || std::ranges::count(member.choices, text, &Choice::key) > 0;
                          },
                      },
                      value);
}

std::string displayBound(const Member &member, double bound)
{
    return displayValue(member, bound == std::floor(bound) ? Value(static_cast<std::int64_t>(bound)) : Value(bound));
}

} // namespace

std::optional<double> numberIn(const Value &value)
{
    return std::visit(Overloaded{
                          [](std::int64_t number) -> std::optional<double> { return static_cast<double>(number); },
                          [](double number) -> std::optional<double> { return number; },
                          [](Money money) -> std::optional<double> { return money.amount(); },
                          [](const auto &) -> std::optional<double> { return std::nullopt; },
                      },
                      value);
}

std::string formatValue(const Field &field, const Value &value)
{
    return std::visit(Overloaded{
                          [&](std::int64_t number) { return formatInteger(field, number); },
                          [](bool flag) { return flag ? userText("yes") : userText("no"); },
                          [](double number) { return formatExact(number); },
                          [](Date date) { return formatDay(date); },
                          [](Money money) { return formatMoney(money); },
                          [](const Names &names) { return joined(names); },
                          [&](const auto &) { return exactText(value); },
                      },
                      value);
}

std::string displayValue(const Field &field, const Value &value)
{
    // Many seconds are easier to read in Slurm's form, which can be typed too.
    if (const auto *time = std::get_if<std::int64_t>(&value);
        time && field.notation == Notation::Duration && *time > hour && *time % minute != 0)
        return fmt::format("{}-{:02}:{:02}:{:02}", *time / day, *time % day / hour, *time % hour / minute,
                           *time % minute);
    const std::string text = withGroups(formatValue(field, value), field, value);
    if (text.empty())
        return field.whenEmpty.text();
    if (const auto choice = std::ranges::find(field.choices, text, &Choice::key); choice != field.choices.end())
        return choice->label.text();
    const std::string unit = field.unit.text();
    if (unit.starts_with('%'))
        return userText("{}%", text) + unit.substr(1);
    return unit.empty() ? text : fmt::format("{} {}", text, unit);
}

std::string exactText(const Value &value)
{
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string(); },
                          [](bool flag) { return std::string(flag ? "yes" : "no"); },
                          [](Money money) { return std::to_string(money.cents); },
                          [](Date date) { return formatDate(date); },
                          [](const Names &names) { return joined(names, "\n"); },
                          [](const auto &plain) { return fmt::format("{}", plain); },
                      },
                      value);
}

Result<Value> parseValue(const Member &member, std::string_view text, std::string_view currency)
{
    text = trimmed(text);
    if (member.optional && (text.empty() || equalsIgnoringCase(text, member.whenEmpty.text())))
        return Value();
    auto value = parseByType(member, text);
    if (!value)
        value = parseByType(member, without(without(text, member.unit.text()), currency));
    if (!value)
        return fail(userText("“{:.60}” is not {}.", text, expectedForm(member)));
    return checkValue(member, *value).map([&] { return std::move(*value); });
}

Status checkValue(const Member &member, const Value &value)
{
    if (!hasTypeOf(member, value))
        return fail(userText("It must be {}.", expectedForm(member)));
    const auto number = numberIn(value);
    // Written so that NaN fails too.
    if (number && !(*number >= member.min))
        return fail(userText("It must be at least {}.", displayBound(member, member.min)));
    if (number && *number > member.max)
        return fail(userText("It must be at most {}.", displayBound(member, member.max)));
    return {};
}

} // namespace corehour
