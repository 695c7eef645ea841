#include "models/formats/slurm/slurm_values.h"

#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/core/typed_quantity.h"
#include "models/formats/text/text_taking.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

/// Small enough to be exact in a double, and for thousands to be added up.
constexpr double largestAmount = 1e15;

/// A number with an optional K, M, G, T or P, in units of 1024 to the given power.
std::optional<std::int64_t> parseScaled(std::string_view text, int unitPower)
{
    if (text.empty() || !isDigit(text.front()))
        return std::nullopt;
    int power = unitPower;
    if (const std::size_t unit = std::string_view("KkMmGgTtPp").find(text.back()); unit != std::string_view::npos) {
        power = static_cast<int>(unit / 2) + 1;
        text = trimmed(text.substr(0, text.size() - 1));
    }
    const auto whole = parseNumber<std::uint32_t>(text);
    if (whole && power == unitPower)
        return *whole;
    const auto number = parseNumber<double>(text);
    if (!number)
        return std::nullopt;
    const double amount = std::ldexp(*number, 10 * (power - unitPower));
    return amount <= largestAmount ? std::optional<std::int64_t>(std::llround(amount)) : std::nullopt;
}

bool readTresItem(std::string_view name, std::string_view amount, Tres &tres)
{
    constexpr std::string_view typedGpu = "gres/gpu:";
    const auto store = [](std::optional<std::int64_t> &member, std::optional<std::int64_t> value) {
        member = value;
        return value.has_value();
    };
    if (equalsIgnoringCase(name, "cpu"))
        return store(tres.cpus, parseSlurmCount(amount));
    if (equalsIgnoringCase(name, "mem"))
        return store(tres.memoryMib, parseSlurmMemory(amount));
    if (equalsIgnoringCase(name, "node"))
        return store(tres.nodes, parseSlurmCount(amount));
    if (equalsIgnoringCase(name, "gres/gpu"))
        return store(tres.gpus, parseSlurmCount(amount));
    if (equalsIgnoringCase(name.substr(0, typedGpu.size()), typedGpu)) {
        const auto count = parseSlurmCount(amount);
        tres.gpusByModel.push_back({std::string(name.substr(typedGpu.size())), count.value_or(0)});
        return count.has_value();
    }
    tres.others.emplace_back(name);
    return true;
}

/// Slurm puts sockets and indices, which may hold commas and colons, in parentheses.
std::string withoutParentheses(std::string_view text)
{
    std::string rest;
    while (!text.empty()) {
        rest += takeUntil(text, '(');
        takeUntil(text, ')');
    }
    return rest;
}

/// What follows "gpu:" in gpu[:type][:no_consume][:count].
std::optional<GpuCount> parseGpu(std::string_view text)
{
    GpuCount gpu{.count = 1};
    while (!text.empty()) {
        const std::string_view part = takeUntil(text, ':');
        if (const auto count = text.empty() ? parseSlurmCount(part) : std::nullopt)
            gpu.count = *count;
        else if (equalsIgnoringCase(part, "no_consume"))
            continue;
        else if (gpu.model.empty() && !part.starts_with('-'))
            gpu.model = part;
        else
            return std::nullopt;
    }
    return gpu;
}

} // namespace

bool isSlurmUnlimited(std::string_view text)
{
    return equalsIgnoringCase(text, "UNLIMITED") || equalsIgnoringCase(text, "INFINITE")
           || equalsIgnoringCase(text, "NONE") || text == "-1";
}

std::optional<Seconds> parseSlurmDuration(std::string_view text)
{
    if (const std::size_t point = text.find('.'); point != std::string_view::npos) {
        if (text.find(':') > point || !std::ranges::all_of(text.substr(point + 1), isDigit))
            return std::nullopt;
        text = text.substr(0, point);
    }
    return parseClockDuration(text);
}

std::optional<Seconds> parseWrittenDuration(std::string_view text)
{
    const PlainEnglish english;
    if (text.find(':') == std::string_view::npos)
        return text.find('-') == std::string_view::npos ? parseTypedDuration(text) : parseSlurmDuration(text);
    const std::size_t gap = text.rfind(' ');
    if (gap == std::string_view::npos)
        return parseSlurmDuration(text);
    const auto days = parseTypedDuration(text.substr(0, std::min(gap, text.find(','))));
    const auto clock = parseSlurmDuration(text.substr(gap + 1));
    return days && clock ? std::optional(*days + *clock) : std::nullopt;
}

std::string formatSlurmDuration(Seconds duration)
{
    const std::string clock =
        fmt::format("{:02}:{:02}:{:02}", duration % day / hour, duration % hour / minute, duration % minute);
    return duration < day ? clock : fmt::format("{}-{}", duration / day, clock);
}

std::optional<Mebibytes> parseSlurmMemory(std::string_view text)
{
    for (const std::string_view ending : {"iB", "B", "b"}) {
        if (text.size() > ending.size() && text.ends_with(ending) && !isDigit(text[text.size() - ending.size() - 1]))
            return parseScaled(text.substr(0, text.size() - ending.size()), 2);
    }
    return parseScaled(text, 2);
}

std::optional<std::int64_t> parseSlurmCount(std::string_view text)
{
    const bool isBareFraction = !text.empty() && isDigit(text.back()) && text.find('.') != std::string_view::npos
                                && text.find_last_not_of('0') != text.find('.');
    return isBareFraction ? std::nullopt : parseScaled(text, 0);
}

std::optional<Tres> parseTres(std::string_view text)
{
    Tres tres;
    while (!text.empty()) {
        std::string_view amount = trimmed(takeUntil(text, ','));
        if (amount.empty())
            continue;
        const std::string_view name = takeUntil(amount, '=');
        if (name.empty() || amount.empty() || (amount != "-1" && !readTresItem(name, amount, tres)))
            return std::nullopt;
    }
    if (!tres.gpus && !tres.gpusByModel.empty()) {
        tres.gpus = 0;
        for (const GpuCount &typed : tres.gpusByModel)
            *tres.gpus = std::min(*tres.gpus + typed.count, static_cast<std::int64_t>(largestAmount));
    }
    return tres;
}

std::optional<std::vector<GpuCount>> parseGresGpus(std::string_view text)
{
    std::string list = withoutParentheses(text);
    std::ranges::replace(list, '=', ':');
    std::vector<GpuCount> gpus;
    for (std::string_view item : split(list, ',')) {
        item = trimmed(item);
        if (item.starts_with("gres/") || item.starts_with("gres:"))
            item.remove_prefix(std::string_view("gres/").size());
        if (!equalsIgnoringCase(takeUntil(item, ':'), "gpu"))
            continue;
        const auto gpu = parseGpu(item);
        if (!gpu)
            return std::nullopt;
        gpus.push_back(*gpu);
    }
    return gpus;
}

} // namespace corehour
