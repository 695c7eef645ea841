#include "models/formats/text/workbook/number_format.h"

#include "models/core/units.h"
#include "models/formats/text/workbook/sheet_text.h"

#include <QRegularExpression>

namespace corehour {
namespace {

/// What this piece of a code prints whatever the number; nothing if it stands for a part of the value.
std::optional<QString> literalOf(const QString &piece)
{
    if (piece.startsWith('"'))
        return piece.mid(1, piece.size() - 2);
    if (piece.startsWith('\\'))
        return piece.mid(1);
    // A currency and its locale, as [$€-407].
    if (piece.startsWith("[$"))
        return piece.mid(2).chopped(1).section('-', 0, 0);
    static const QRegularExpression ofValue(R"(^(general|[0#?.,/:@ymdhs]|e[+-]|\[(h+|m+|s+)\])$)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (ofValue.match(piece).hasMatch())
        return std::nullopt;
    // The longer ones are padding, colours and conditions.
    return piece.size() == 1 ? piece : QString();
}

} // namespace

NumberFormat NumberFormat::fromCode(QStringView code)
{
    static const QRegularExpression pieces(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general|e[+-]|.)",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestCode = 255;
    QString value;
    QString before;
    QString after;
    for (const QRegularExpressionMatch &match : pieces.globalMatch(code.left(longestCode).toString())) {
        // The later sections are for negative numbers, zero and text.
        if (match.captured() == ";")
            break;
        if (const auto literal = literalOf(match.captured())) {
            (value.isEmpty() ? before : after) += *literal;
        } else {
            value += match.captured().toLower();
            after.clear();
        }
    }
    if (value.contains('h') || value.contains('s') || value.contains('['))
        return {value.contains('y') || (value.contains('d') && value.indexOf('m') < value.indexOf('h')) ? Kind::Date
                                                                                                        : Kind::Clock};
    if (value.contains('y') || value.contains('d') || value.contains('m'))
        return {Kind::Date};
    NumberFormat format{Kind::Number, before.toStdString(), after.toStdString()};
    if (after.contains('%') && !code.contains(u"%\"") && !code.contains(u"\\%"))
        format.scale = 100;
    for (; value.endsWith(','); value.chop(1))
        format.scale /= 1000;
    return format;
}

NumberFormat NumberFormat::builtIn(int id)
{
    if (id == 9 || id == 10)
        return fromCode(u"0%");
    if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47))
        return {Kind::Clock};
    // Those from 27 on are East Asian dates.
    const bool isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return {isDate ? Kind::Date : Kind::Number};
}

std::string NumberFormat::textOf(double number, bool countsFrom1904) const
{
    constexpr double daysFrom1900To1904 = 1462;
    // No duration lasts for decades: this is a date of which only the time is shown.
    constexpr double longestClockDays = 20'000;
    if (kind == Kind::Number)
        return before + numberText(number * scale) + after;
    if (kind == Kind::Clock && number < longestClockDays)
        return clockText(number * day);
    return dayNumberText(countsFrom1904 ? number + daysFrom1900To1904 : number);
}

} // namespace corehour
