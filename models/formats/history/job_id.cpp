#include "models/formats/history/job_id.h"

#include "models/core/hasher.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

tl::unexpected<Error> indexTooHigh()
{
    return fail(userText("An array index is above the limit of {}.", formatCount(maxArrayIndex)));
}

JobId foreignId(std::string_view text)
{
    // Few enough bits for a spreadsheet or a JSON reader to hold exactly.
    return {.number = static_cast<std::int64_t>(Hasher().add(text).result() >> 15U)};
}

/// Reads a list such as "1-3,7,10-20:2%4". One of another form, such as a bit mask, leaves the id as if cut.
Result<JobId> withTasks(JobId id, std::string_view list)
{
    id.maxRunningTasks = parseArrayThrottle(list);
    for (const std::string_view item : split(list.substr(0, list.find('%')), ',')) {
        const std::size_t colon = item.find(':');
        const std::vector<std::string_view> ends = split(item.substr(0, colon), '-');
        const auto first = parseNumber<std::int64_t>(ends.front());
        const auto last = parseNumber<std::int64_t>(ends.back());
        const auto step = colon == std::string_view::npos ? 1 : parseNumber<std::int32_t>(item.substr(colon + 1));
        if (!first || !last || !step || *step < 1 || *last < *first)
            return JobId{.number = id.number, .isCut = true};
        if (*last > maxArrayIndex)
            return indexTooHigh();
        id.tasks.push_back({static_cast<std::int32_t>(*first), static_cast<std::int32_t>(*last), *step});
    }
    return id;
}

/// A narrow column may have cut the name short.
bool isStepName(std::string_view name)
{
    const bool isCut = name.ends_with('+');
    name.remove_suffix(isCut ? 1 : 0);
    constexpr std::array<std::string_view, 4> names{"batch", "extern", "interactive", "TBD"};
    return name.find_first_not_of("0123456789+") == std::string_view::npos
           || std::ranges::any_of(names, [&](std::string_view known) {
                  return equalsIgnoringCase(name, isCut ? known.substr(0, name.size()) : known);
              });
}

} // namespace

Result<JobId> parseJobId(std::string_view text)
{
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    const auto number = digits.size() <= 18 ? parseNumber<std::int64_t>(digits) : std::nullopt;
    if (!number)
        return foreignId(text);
    JobId id{.number = *number};
    std::string_view rest = text.substr(digits.size());
    if (const std::size_t dot = rest.find('.');
        dot != std::string_view::npos && rest.find("...") == std::string_view::npos) {
        const std::string_view ending = rest.substr(dot + 1);
        id.isStep = isStepName(ending);
        if (!id.isStep && isDigit(ending.front()))
            return foreignId(text);
        if (const auto index = parseNumber<std::int32_t>(ending); dot == 0 && index >= 0 && index <= maxArrayIndex)
            id.numberAfterDot = index;
        rest = rest.substr(0, dot);
    }
    id.isStep = id.isStep || rest == "[]";
    if (rest.empty() || id.isStep)
        return id;
    if (rest.starts_with("_[") && rest.ends_with(']'))
        return withTasks(id, rest.substr(2, rest.size() - 3));
    id.isCut = rest.starts_with("_[") || rest.ends_with('+');
    if (id.isCut)
        return id;

    const bool isBracketed = rest.starts_with('[') && rest.ends_with(']');
    const auto index = parseNumber<std::uint32_t>(rest.substr(1, rest.size() - (isBracketed ? 2 : 1)));
    if (!index || (rest.front() != '_' && rest.front() != '+' && !isBracketed))
        return foreignId(text);
    if (*index > maxArrayIndex)
        return indexTooHigh();
    id.isComponent = rest.front() == '+';
    if (id.isComponent)
        id.number += *index;
    else
        id.task = static_cast<std::int32_t>(*index);
    return id;
}

std::optional<std::int64_t> parseArrayThrottle(std::string_view array)
{
    const std::size_t percent = array.find('%');
    const auto limit =
        percent == std::string_view::npos ? std::nullopt : parseNumber<std::int64_t>(array.substr(percent + 1));
    return limit > 0 ? limit : std::nullopt;
}

} // namespace corehour
