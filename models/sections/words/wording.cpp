#include "models/sections/words/wording.h"

#include "models/core/language.h"
#include "models/core/rounding.h"
#include "models/core/strings.h"
#include "models/project/qt_text.h"
#include "models/scenario/finance/finance_amounts.h"

#include <cmath>

namespace corehour {
namespace {

/// The place of the margin's first digit, or of its second where the first is a 1.
int lastPlaceOf(double margin)
{
    return static_cast<int>(std::floor(std::log10(margin / 2)));
}

std::string roundedAt(double number, int place)
{
    const double step = std::pow(10, place);
    return formatFixed(std::round(number / step) * step + 0.0, std::max(0, -place));
}

Estimate magnitudeOf(const Estimate &estimate)
{
    return {std::abs(estimate.mean), estimate.margin};
}

std::string estimateText(const Estimate &estimate)
{
    // No model earns more than three digits, however little its replicas differ.
    const double margin = estimate.margin.value_or(0);
    if (margin <= std::abs(estimate.mean) / 1000)
        return formatSignificant(estimate.mean, 2);
    int place = lastPlaceOf(std::max(margin, std::abs(estimate.mean) / 200));
    // However wide its range, a figure keeps a digit, unless it is lost in that.
    if (std::abs(estimate.mean) >= margin / 100)
        place = std::min(place, lastPlaceOf(std::abs(estimate.mean)));
    // Nor does a clear one read as if its range reached zero.
    if (estimate.isClear() && roundedAt(std::abs(estimate.mean), place) == roundedAt(margin, place))
        --place;
    return fmt::format("{} ± {}", roundedAt(estimate.mean, place),
                       roundedAt(std::max(margin, std::pow(10, place)), place));
}

std::string durationText(const Estimate &seconds)
{
    const double size = std::max(seconds.mean, seconds.margin.value_or(0));
    const auto in = [&seconds](Seconds unit) { return estimateText(seconds.times(1 / static_cast<double>(unit))); };
    if (size < 0.5)
        return formatRoughDuration(0);
    if (size < 2 * minute)
        return userText("{} s", in(1));
    if (size < hour)
        return userText("{} min", in(minute));
    return size < 4 * day ? userText("{} h", in(hour)) : userText("{} days", in(day));
}

} // namespace

std::string paragraphOf(Names sentences)
{
    std::erase(sentences, "");
    return joined(sentences, " ");
}

void addOnce(Names &names, std::string name)
{
    if (std::ranges::count(names, name) == 0)
        names.push_back(std::move(name));
}

std::string cutTo(std::size_t mostCharacters, const std::string &text)
{
    const QString whole = toQString(text);
    const auto most = static_cast<qsizetype>(mostCharacters);
    return whole.size() <= most ? text : QString(whole.left(2 * most / 3) + u'…' + whole.right(most / 3)).toStdString();
}

std::string orNoneGiven(const std::string &name)
{
    return name.empty() ? userText("none given") : name;
}

Names bandNames(std::span<const std::int64_t> upperEnds, std::string (*format)(std::int64_t), std::int64_t gap)
{
    Names names{"≤ " + format(upperEnds.front())};
    for (std::size_t band = 1; band < upperEnds.size(); ++band) {
        std::string from = format(upperEnds[band - 1] + gap);
        const std::string to = format(upperEnds[band]);
        // A unit that both ends share is written once.
        if (const std::size_t unit = from.find_last_of("0123456789") + 1; to.ends_with(from.substr(unit)))
            from.erase(unit);
        names.push_back(fmt::format("{}–{}", from, to));
    }
    names.push_back("> " + format(upperEnds.back()));
    return names;
}

Names yearNames(const Study &study)
{
    Names names;
    for (int index = 0; index < study.years; ++index)
        names.push_back(std::to_string(study.firstYear + index));
    return names;
}

Cell asMoney(const std::optional<Money> &money, const Study &study)
{
    Cell cell = asMoney(money, study.currency);
    if (money)
        cell.text = withCurrency(formatCount(std::llround(money->amount())), study.currency);
    return cell;
}

Cell asCents(const std::optional<Money> &money, const Study &study)
{
    Cell cell = asMoney(money, study.currency);
    if (money && money->cents % 100 == 0)
        cell.text = withCurrency(formatMoney(*money) + currentLanguage().decimalMark + "00", study.currency);
    return cell;
}

Cell asRoughMoney(std::optional<double> amount, const Study &study, int digits)
{
    if (!amount)
        return userText("unknown");
    return {withCurrency(formatSignificant(*amount, digits), study.currency),
            {{.value = roundedToDigits(*amount, digits), .kind = Figure::Kind::Money}}};
}

Cell asRoughMoney(const std::optional<Money> &money, const Study &study)
{
    return asRoughMoney(numberOf(money), study);
}

Cell asEstimate(const Estimate &estimate)
{
    return {estimateText(estimate), {{.value = estimate.mean, .margin = estimate.margin}}};
}

Cell asDurationEstimate(const Estimate &seconds)
{
    const Estimate hours = seconds.times(1.0 / hour);
    return {durationText(seconds), {{hours.mean, "h", hours.margin}}};
}

Cell asDurationChange(const Estimate &seconds)
{
    return withSign(seconds.mean, asDurationEstimate(magnitudeOf(seconds)));
}

Cell asShareChange(const Estimate &share)
{
    const Estimate size = magnitudeOf(share);
    return withSign(share.mean, {userText("{}%", estimateText(size.times(100))),
                                 {{.value = size.mean, .margin = size.margin, .kind = Figure::Kind::Share}}});
}

Cell withSign(double change, Cell size)
{
    if (size.text.find_first_of("123456789") < std::min(size.text.find("±"), size.text.size()))
        size.text.insert(0, change < 0 ? "−" : "+");
    size.figures.front().value = std::copysign(size.figures.front().value, change) + 0.0;
    return size;
}

} // namespace corehour
