#pragma once

#include <QString>

#include <optional>

namespace corehour {

/// The first quantity or date in a cell, as a number by which to sort it: "45 min" comes before "3.4 h ± 0.2", and
/// "900 GiB" before "1.5 TiB". A date counts in years, so that it falls in among bare ones.
/// Among words, only a cell that begins with its figure has one.
std::optional<double> valueOfCell(const QString &text, bool isAmongWords = false);

} // namespace corehour
