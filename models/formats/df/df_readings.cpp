#include "models/formats/df/df_readings.h"

#include <algorithm>
#include <map>
#include <span>

namespace corehour::df {
namespace {

using Readings = std::span<const Reading>;

/// The runs of readings that fall in the same second, or day.
std::vector<Readings> groupsOf(Readings readings, Seconds period)
{
    std::vector<Readings> groups;
    while (!readings.empty()) {
        const auto end = std::ranges::find_if(
            readings, [&](const Reading &reading) { return reading.at / period != readings.front().at / period; });
        groups.emplace_back(readings.begin(), end);
        readings = {end, readings.end()};
    }
    return groups;
}

template <typename Member>
bool varies(Readings readings, Member member)
{
    return std::ranges::adjacent_find(readings, std::not_equal_to(), member) != readings.end();
}

template <typename Member>
bool variesInMost(const std::vector<Readings> &groups, Member member)
{
    return 2 * std::ranges::count_if(groups, [member](Readings group) { return varies(group, member); })
           > std::ssize(groups);
}

Reading sumOf(Readings parts)
{
    if (const auto total = std::ranges::find_if(parts.rbegin(), parts.rend(), &Reading::isTotal); total != parts.rend())
        return *total;
    Reading sum{.at = parts.back().at};
    const bool addsSizes = parts.front().hasFree || varies(parts, &Reading::sizeTb);
    for (const Reading &part : parts) {
        sum.used += part.used;
        if (part.sizeTb)
            sum.sizeTb = (addsSizes ? sum.sizeTb.value_or(0) : 0) + *part.sizeTb;
        if (part.files)
            sum.files = sum.files.value_or(0) + *part.files;
    }
    return sum;
}

std::vector<Reading> lastOfEachPart(Readings group)
{
    std::map<std::string_view, const Reading *> last;
    for (const Reading &reading : group)
        last[reading.part] = &reading;
    std::vector<Reading> parts;
    for (const Reading &reading : group) {
        if (last[reading.part] == &reading)
            parts.push_back(reading);
    }
    return parts;
}

std::vector<Reading> sumsOf(Readings readings)
{
    // A loop over the users takes a while, so their rows need not share a second.
    std::vector<Readings> groups = groupsOf(readings, day);
    if (!variesInMost(groups, &Reading::part))
        groups = groupsOf(readings, 1);
    // Without names, a date that comes twice now and then was read again. A row with a size is of the whole.
    const bool areNamelessParts =
        !varies(readings, &Reading::part) && !readings.front().sizeTb && variesInMost(groups, &Reading::used);
    std::vector<Reading> sums;
    sums.reserve(groups.size());
    for (const Readings group : groups)
        sums.push_back(areNamelessParts ? sumOf(group) : sumOf(lastOfEachPart(group)));
    return sums;
}

/// Where the mount was missing, a script writes zero, and df tells of the disk beneath. No purge is made good by the
/// very next reading.
std::vector<Reading> withoutDips(std::vector<Reading> readings)
{
    constexpr std::size_t longestDip = 3;
    std::vector<Reading> kept;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const double level = kept.empty() ? 0 : kept.back().used;
        std::size_t next = index;
        while (next < readings.size() && next - index < longestDip && readings[next].used < level / 2)
            ++next;
        if (next < readings.size() && readings[next].used >= 0.95 * level)
            index = next;
        kept.push_back(readings[index]);
    }
    // Many dips are the file system's own rhythm.
    return 10 * (readings.size() - kept.size()) <= std::max<std::size_t>(readings.size(), 10) ? kept : readings;
}

/// Even after a purge something is left. Only a run of zeros at the end shows a file system that was emptied.
std::vector<Reading> withoutZeros(std::vector<Reading> readings)
{
    constexpr std::ptrdiff_t shortestEmptySpell = 3;
    const auto isZero = [](const Reading &reading) { return reading.used == 0; };
    if (std::ssize(readings) - std::ranges::count_if(readings, isZero) < 2)
        return readings;
    auto end = std::ranges::find_if_not(readings.rbegin(), readings.rend(), isZero).base();
    if (readings.end() - end < shortestEmptySpell)
        end = readings.end();
    readings.erase(std::remove_if(readings.begin(), end, isZero), end);
    return readings;
}

} // namespace

void setReadings(FullnessHistory &history, std::vector<Reading> readings)
{
    readings = sumsOf(readings);
    for (const Reading &reading : withoutDips(withoutZeros(std::move(readings)))) {
        history.samples.push_back({reading.at, reading.used});
        history.sizeTb = reading.sizeTb ? reading.sizeTb : history.sizeTb;
        history.files = reading.files ? reading.files : history.files;
    }
}

} // namespace corehour::df
