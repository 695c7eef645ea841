#pragma once

#include "models/core/field.h"

#include <optional>
#include <string>
#include <string_view>

// The small parts that findings and tables are put together from.

namespace corehour {

/// For a figure that makes no sense, as a price per GPU-hour without GPUs.
inline const std::string noFigure = "–";

/// To three digits and with the symbol of its unit, or "unknown".
std::string measureText(std::optional<double> amount, std::string_view unit);

/// Whole sentences, one after another. Empty ones are left out.
std::string paragraphOf(Names sentences);

/// Does nothing if the name is there already.
void addOnce(Names &names, std::string name);

} // namespace corehour
