#include "models/scenario/storage/storage_calibration.h"

#include "models/core/quantity_text.h"
#include "models/core/rounding.h"
#include "models/core/strings.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/provenance.h"
#include "models/scenario/storage/storage_sizing.h"

namespace corehour {
namespace {

/// Re-reading keeps data beyond its purge age, but seldom for this many times as long.
constexpr double longestPlausibleStay = 2.5;

/// No history is known more closely, and forms show all digits.
double rounded(double number)
{
    return roundedToDigits(number, 5);
}

/// Otherwise most of the purging happens between the readings, and the rise is only what it leaves.
bool riseExplainsFullness(const StorageTier &tier, double usedTb, double riseTbPerDay)
{
    return std::ranges::any_of(tier.purge, [&](const PurgeRule &rule) {
        return !rule.highPercent
               && usedTb <= longestPlausibleStay * riseTbPerDay * (rule.longestStayDays() + rule.sweepDays);
    });
}

std::string noteOn(const FullnessHistory &history, const FullnessTrend &trend, std::string_view origin)
{
    const std::string source = history.name.empty() ? std::string(origin) : userText("{} in {}", history.name, origin);
    Names sentences{userText("From {} readings of {}, {} to {}.", formatCount(std::ssize(history.samples)), source,
                             formatDay(dateOf(history.samples.front().at)),
                             formatDay(dateOf(history.samples.back().at)))};
    if (trend.purges > 0)
        sentences.push_back(userText("Falls taken for purges, and left out of the growth: {}.", trend.purges));
    if (trend.risePerDay < 0)
        sentences.push_back(userText("It has been shrinking, which is taken as no growth."));
    return joined(sentences, " ");
}

template <typename T>
Value valueOf(const std::optional<T> &held)
{
    return held ? Value(*held) : Value();
}

} // namespace

TierMeasurement typedMeasurement(double usedTb, double growthTbPerMonth)
{
    return {
        .usedTb = usedTb, .growthTbPerMonth = growthTbPerMonth, .note = userText("Fullness and growth as entered.")};
}

Result<TierMeasurement> measurementOf(const FullnessHistory &history, const StorageTier &tier, std::string_view origin)
{
    const auto trend = trendOf(history);
    if (!trend)
        return fail(history.name.empty() ? trend.error().cause : userText("{}: {}", history.name, trend.error().cause),
                    std::string(origin));
    const double tbPerUnit = history.isInShares ? history.sizeTb.value_or(tier.capacityTb) : 1;
    const double usedTb = history.samples.back().used * tbPerUnit;
    const double riseTbPerDay = std::max(0.0, trend->risePerDay) * tbPerUnit;
    TierMeasurement measurement{.usedTb = rounded(usedTb),
                                .growthTbPerMonth = rounded(riseTbPerDay * daysPerMonth),
                                .on = dateOf(history.samples.back().at),
                                .note = noteOn(history, *trend, origin)};
    const bool showsItsSweeps =
        trend->purges > 0 && std::ranges::count(tier.purge, std::optional<double>(), &PurgeRule::highPercent) > 0;
    if (showsItsSweeps && riseExplainsFullness(tier, usedTb, riseTbPerDay)) {
        measurement.keptPerDayTb = rounded(riseTbPerDay);
    } else if (showsItsSweeps) {
        measurement.growthTbPerMonth = rounded(std::max(0.0, trend->floorRisePerDay) * tbPerUnit * daysPerMonth);
        measurement.note += ' '
                            + userText("It rises by {} TB a day between them, too slowly to fill it so far under its "
                                       "purge rules; the growth is that of what each purge leaves.",
                                       formatSignificant(riseTbPerDay));
    }
    if (history.sizeTb)
        measurement.capacityTb = rounded(*history.sizeTb);
    if (history.files > 0 && usedTb > 0)
        measurement.meanFileMb = rounded(std::clamp(usedTb * 1e6 / *history.files, 1e-3, 1e7));
    return measurement;
}

std::string describeMeasurement(const TierMeasurement &measurement)
{
    std::string use = userText("{} TB", formatSignificant(measurement.usedTb));
    if (measurement.capacityTb)
        use = userText("{} of {} TB", use, formatSignificant(*measurement.capacityTb));
    use = measurement.on ? userText("{} in use on {}", use, formatDay(*measurement.on)) : userText("{} in use", use);
    if (measurement.keptPerDayTb)
        return userText("{}, with {} TB arriving a day.", use, formatSignificant(*measurement.keptPerDayTb));
    return userText("{}, growing by {} TB a month.", use, formatSignificant(measurement.growthTbPerMonth));
}

const FullnessHistory *historyOf(const StorageTier &tier, std::span<const FullnessHistory> histories)
{
    const auto matches = [&tier](const FullnessHistory &history) {
        const Names folders = splitList(history.name, '/');
        return !folders.empty()
               && (equalsIgnoringCase(folders.back(), tier.id) || equalsIgnoringCase(folders.back(), tier.name));
    };
    return std::ranges::count_if(histories, matches) == 1 ? &*std::ranges::find_if(histories, matches) : nullptr;
}

Status calibrateTier(Plan &plan, std::string_view tierId, const TierMeasurement &measurement)
{
    std::vector<std::pair<std::string_view, Value>> values{
        {"usedTb", measurement.usedTb},
        {"usedOn", valueOf(measurement.on)},
        {"growth", measurement.keptPerDayTb ? Value() : Value(measurement.growthTbPerMonth)},
        {"keptPerDayTb", valueOf(measurement.keptPerDayTb)}};
    if (measurement.capacityTb)
        values.emplace_back("capacityTb", *measurement.capacityTb);
    if (measurement.meanFileMb)
        values.emplace_back("life.meanFile", *measurement.meanFileMb);

    Plan calibrated = plan;
    Source source{Basis::Measured, measurement.note};
    for (const auto &[key, value] : values) {
        const std::string path = fmt::format("storage.{}.{}", tierId, key);
        if (const Status set = setValue(calibrated, baselineId, path, value); !set)
            return fail(userText("{}: {}", path, set.error().cause));
        forgetSources(calibrated, path);
        if (!isEmpty(value))
            source.paths.push_back(path);
    }
    calibrated.sources.push_back(std::move(source));
    plan = std::move(calibrated);
    return {};
}

} // namespace corehour
