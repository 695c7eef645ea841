#pragma once

#include "models/core/quantity_text.h"
#include "models/core/table.h"

namespace corehour {

// Quantities as cells, each printed as quantity_text.h prints it. Times are held in hours, and memory in GiB.

/// For a figure that makes no sense, as a price per GPU-hour without GPUs.
inline const Cell noFigure = "–";

Cell asCount(std::int64_t count);
/// To so many significant digits.
Cell asNumber(double number, int digits = 3);
Cell asFixed(double number, int decimals);
/// To three digits and with the symbol of its unit, or "unknown".
Cell asMeasure(std::optional<double> amount, std::string_view unit);
/// These two give a dash for nothing.
Cell asShare(std::optional<double> share);
Cell asRoughDuration(std::optional<double> seconds);
Cell asDuration(Seconds duration);
Cell asMemory(Mebibytes memory);
/// With its currency, or "unknown".
Cell asMoney(const std::optional<Money> &money, std::string_view currency);
/// A time in the calendar, which is sorted by its instant and exported as it reads.
Cell asInstant(Seconds instant, std::string text);
Cell asDay(Date date);
/// The value of a field, which reads as this text.
Cell asField(const Field &field, const Value &value, std::string text);

/// Several figures that read as this text, each under its English name. One of them may have none.
Cell asParts(std::string text, std::initializer_list<std::pair<std::string_view, Cell>> parts);

} // namespace corehour
