#include "models/core/cells.h"

#include "models/core/field_text.h"

namespace corehour {

Cell asCount(std::int64_t count)
{
    return {formatCount(count), {{static_cast<double>(count)}}};
}

Cell asNumber(double number, int digits)
{
    return {formatSignificant(number, digits), {{number}}};
}

Cell asFixed(double number, int decimals)
{
    return {formatFixed(number, decimals), {{number}}};
}

Cell asMeasure(std::optional<double> amount, std::string_view unit)
{
    if (!amount)
        return userText("unknown");
    return {fmt::format("{} {}", formatSignificant(*amount), unit), {{*amount, std::string(unit)}}};
}

Cell asShare(std::optional<double> share)
{
    return share ? Cell(formatPercent(*share), {{.value = *share, .kind = Figure::Kind::Share}}) : noFigure;
}

Cell asRoughDuration(std::optional<double> seconds)
{
    return seconds ? Cell(formatRoughDuration(*seconds), {{*seconds / hour, "h"}}) : noFigure;
}

Cell asDuration(Seconds duration)
{
    return asRoughDuration(duration).worded(formatDuration(duration));
}

Cell asMemory(Mebibytes memory)
{
    return {formatRoughMemory(memory), {{static_cast<double>(memory) / gibibyte, "GiB"}}};
}

Cell asMoney(const std::optional<Money> &money, std::string_view currency)
{
    if (!money)
        return userText("unknown");
    return {withCurrency(formatMoney(*money), currency), {{.value = money->amount(), .kind = Figure::Kind::Money}}};
}

Cell asInstant(Seconds instant, std::string text)
{
    return asCount(instant).qualified(std::move(text));
}

Cell asDay(Date date)
{
    return asInstant(startOf(date), formatDay(date));
}

Cell asField(const Field &field, const Value &value, std::string text)
{
    if (const auto *date = std::get_if<Date>(&value))
        return asInstant(startOf(*date), std::move(text));
    if (const auto *money = std::get_if<Money>(&value))
        return asMoney(*money, {}).worded(std::move(text));
    const std::optional<double> number = numberIn(value);
    if (!number)
        return text;
    const std::int64_t whole = std::llround(*number);
    if (field.notation == Notation::Duration)
        return asDuration(whole).worded(std::move(text));
    if (field.notation == Notation::Memory)
        return asMemory(whole).worded(std::move(text));
    if (field.notation == Notation::Instant || field.notation == Notation::Year)
        return asInstant(whole, std::move(text));
    return {std::move(text), {{*number, std::string(field.unit.english())}}};
}

Cell asParts(std::string text, std::initializer_list<std::pair<std::string_view, Cell>> parts)
{
    Cell whole(std::move(text));
    for (const auto &[name, cell] : parts) {
        for (const Figure &figure : cell.figures)
            whole.figures.emplace_back(figure).part = name;
    }
    return whole;
}

} // namespace corehour
