#include "models/core/host_list.h"

#include "models/core/strings.h"

#include <algorithm>

namespace corehour {
namespace {

constexpr std::size_t maxDigits = 18;
constexpr std::size_t maxNameLength = 255;

struct NumberRange {
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::size_t width = 0;

    std::string spell(std::int64_t number) const { return fmt::format("{:0{}}", number, width); }
};

/// Literal text, followed by any one number of the ranges if there are some.
struct Segment {
    std::string_view text;
    std::vector<NumberRange> ranges;
};

using Pattern = std::vector<Segment>;

std::optional<std::int64_t> parseDigits(std::string_view text)
{
    if (text.size() > maxDigits || !std::ranges::all_of(text, isDigit))
        return std::nullopt;
    return parseNumber<std::int64_t>(text);
}

Result<std::vector<NumberRange>> parseRanges(std::string_view text)
{
    std::vector<NumberRange> ranges;
    for (const std::string_view part : split(text, ',')) {
        const std::size_t dash = part.find('-');
        const std::string_view firstText = trimmed(part.substr(0, dash));
        const auto first = parseDigits(firstText);
        const auto last = dash == std::string_view::npos ? first : parseDigits(trimmed(part.substr(dash + 1)));
        if (!first || !last || *last < *first)
            return fail(userText("“{:.40}” in a host list is not a number or a rising range of numbers.", part));
        ranges.push_back({*first, *last, firstText.size()});
    }
    return ranges;
}

/// Takes one name, with its brackets, off the front of the text.
Result<Pattern> takePattern(std::string_view &text)
{
    Pattern pattern;
    while (true) {
        const std::size_t stop = std::min(text.find_first_of("[], \t"), text.size());
        pattern.push_back({.text = text.substr(0, stop)});
        text.remove_prefix(stop);
        if (!text.starts_with('[') && !text.starts_with(']'))
            return pattern;
        const std::size_t close = text.find(']');
        if (close == 0 || close == std::string_view::npos)
            return fail(userText("A bracket in a host list has no partner."));
        auto ranges = parseRanges(text.substr(1, close - 1));
        if (!ranges)
            return failureOf(ranges);
        pattern.back().ranges = std::move(*ranges);
        text.remove_prefix(close + 1);
    }
}

/// Stops counting just above the limit, so nothing overflows.
std::int64_t nameCount(const Pattern &pattern)
{
    constexpr std::int64_t tooMany = maxNodeCount + 1;
    std::int64_t count = 1;
    for (const Segment &segment : pattern) {
        std::int64_t choices = segment.ranges.empty() ? 1 : 0;
        for (const NumberRange &range : segment.ranges)
            choices = std::min(choices + range.last - range.first + 1, tooMany);
        count = std::min(count * choices, tooMany);
    }
    return count;
}

std::size_t longestNameLength(const Pattern &pattern)
{
    std::size_t length = 0;
    for (const Segment &segment : pattern) {
        std::size_t digits = 0;
        for (const NumberRange &range : segment.ranges)
            digits = std::max(digits, range.spell(range.last).size());
        length += segment.text.size() + digits;
    }
    return length;
}

void appendNames(std::span<const Segment> segments, std::string prefix, std::vector<std::string> &names)
{
    prefix += segments.front().text;
    if (segments.size() == 1)
        names.push_back(prefix);
    for (const NumberRange &range : segments.front().ranges) {
        for (std::int64_t number = range.first; number <= range.last; ++number)
            appendNames(segments.subspan(1), prefix + range.spell(number), names);
    }
}

struct NumberedName {
    std::string_view stem;
    std::string_view digits;
};

NumberedName splitOffNumber(std::string_view name)
{
    const std::size_t stemLength = name.find_last_not_of("0123456789") + 1;
    if (name.size() - stemLength > maxDigits)
        return {name, {}};
    return {name.substr(0, stemLength), name.substr(stemLength)};
}

std::string spellRanges(const std::vector<NumberRange> &ranges)
{
    std::vector<std::string> parts;
    parts.reserve(ranges.size());
    for (const NumberRange &range : ranges)
        parts.push_back(range.spell(range.first) + (range.last > range.first ? '-' + range.spell(range.last) : ""));
    const bool oneName = ranges.size() == 1 && ranges.front().first == ranges.front().last;
    return oneName ? parts.front() : '[' + joined(parts, ",") + ']';
}

std::string_view takeNumber(std::string_view &text)
{
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

} // namespace

Result<std::vector<std::string>> expandHostList(std::string_view hostList)
{
    std::vector<Pattern> patterns;
    std::int64_t count = 0;
    for (std::size_t start = 0; (start = hostList.find_first_not_of(", \t")) != std::string_view::npos;) {
        hostList.remove_prefix(start);
        auto pattern = takePattern(hostList);
        if (!pattern)
            return failureOf(pattern);
        if (longestNameLength(*pattern) > maxNameLength)
            return fail(userText("A name in a host list is longer than the limit of {} characters.", maxNameLength));
        count += nameCount(*pattern);
        if (count > maxNodeCount)
            return fail(userText("A host list names more than the limit of {} nodes.", maxNodeCount));
        patterns.push_back(std::move(*pattern));
    }
    std::vector<std::string> names;
    names.reserve(count);
    for (const Pattern &pattern : patterns)
        appendNames(pattern, {}, names);
    return names;
}

std::string compressHostList(std::span<const std::string> names)
{
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < names.size();) {
        const std::string_view stem = splitOffNumber(names[i]).stem;
        std::vector<NumberRange> ranges;
        for (; i < names.size(); ++i) {
            const NumberedName name = splitOffNumber(names[i]);
            if (name.stem != stem || name.digits.empty())
                break;
            if (!ranges.empty() && ranges.back().spell(ranges.back().last + 1) == name.digits) {
                ++ranges.back().last;
            } else {
                const std::int64_t number = parseDigits(name.digits).value_or(0);
                ranges.push_back({number, number, name.digits.size()});
            }
        }
        parts.push_back(ranges.empty() ? names[i++] : std::string(stem) + spellRanges(ranges));
    }
    return joined(parts, ",");
}

bool isNaturallyBefore(std::string_view a, std::string_view b)
{
    std::string_view restOfA = a;
    std::string_view restOfB = b;
    while (!restOfA.empty() && !restOfB.empty()) {
        if (isDigit(restOfA.front()) && isDigit(restOfB.front())) {
            const std::string_view x = takeNumber(restOfA);
            const std::string_view y = takeNumber(restOfB);
            if (x != y)
                return std::pair(x.size(), x) < std::pair(y.size(), y);
        } else if (restOfA.front() != restOfB.front()) {
            return restOfA < restOfB;
        } else {
            restOfA.remove_prefix(1);
            restOfB.remove_prefix(1);
        }
    }
    return restOfA == restOfB ? a < b : restOfA.empty();
}

} // namespace corehour
