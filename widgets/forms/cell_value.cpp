#include "widgets/forms/cell_value.h"

#include "models/core/quantity_text.h"
#include "models/core/typed_quantity.h"
#include "models/project/qt_text.h"

#include <QRegularExpression>

#include <cmath>

namespace corehour {
namespace {

std::optional<Seconds> momentIn(const QString &text)
{
    static const QRegularExpression dated(R"((\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.\d{4})( \d\d:\d\d(:\d\d)?)?)");
    static const QRegularExpression namedMonth(R"(\p{L}+\.? (\d{4})\b)");
    if (const QRegularExpressionMatch match = dated.match(text); match.hasMatch())
        return parseTypedMoment(match.captured().toStdString());
    const QRegularExpressionMatch match = namedMonth.match(text);
    const std::string named = match.captured().toStdString();
    for (Date date{match.captured(1).toInt()}; match.hasMatch() && date.month <= 12; ++date.month) {
        if (isValid(date) && (named == formatMonth(date) || named == formatShortMonth(date)))
            return startOf(date);
    }
    return std::nullopt;
}

double sizeOfUnit(const QString &unit)
{
    static const QRegularExpression prefixed(R"(\A([kKMGTP])(i?)(B|b|bit|W|Wh|FLOPS?|FLOPs)?\z)");
    if (const QRegularExpressionMatch match = prefixed.match(unit); match.hasMatch()) {
        const qsizetype power = 1 + QStringLiteral("KMGTP").indexOf(match.captured(1).toUpper());
        return std::pow(match.capturedLength(2) > 0 ? 1024 : 1000, power);
    }
    return static_cast<double>(parseTypedDuration("1 " + unit.toStdString()).value_or(1));
}

} // namespace

std::optional<double> valueOfCell(const QString &text, bool isAmongWords)
{
    if (const auto moment = momentIn(text)) {
        const int calendarYear = dateOf(*moment).year;
        return calendarYear + static_cast<double>(*moment - startOf({calendarYear})) / (366 * day);
    }
    // The unit of a range, or of a figure with its margin, may stand after the second number.
    static const QRegularExpression figure(
        R"((?<bound>[<>]?)\s*(?<minus>[-−]?)\+?(?:\p{Lu}{3}\s|\p{Lu}{0,2}\p{Sc})?(?<![\p{L}\d]))"
        R"((?<digits>\d+(?:[.,’\x{A0}\x{202F}]\d+)*)(?:\s?[–±]\s?[\d.,]+)?\s?(?<unit>\p{L}*))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = figure.match(text);
    const auto number = parseTypedNumber(match.captured("digits").toStdString());
    if (!number || (isAmongWords && match.capturedStart() > 0))
        return std::nullopt;
    const double value = *number * sizeOfUnit(match.captured("unit")) * (match.capturedLength("minus") > 0 ? -1 : 1);
    const QString bound = match.captured("bound");
    return bound.isEmpty() ? value : std::nextafter(value, bound == '<' ? -HUGE_VAL : HUGE_VAL);
}

} // namespace corehour
