#pragma once

#include "models/analysis/estimate.h"
#include "models/core/cells.h"
#include "models/scenario/plan/study.h"

namespace corehour {

// The small parts that sentences and tables are put together from.

/// Whole sentences, one after another. Empty ones are left out.
std::string paragraphOf(Names sentences);

/// Does nothing if the name is there already.
void addOnce(Names &names, std::string name);

/// With an ellipsis in place of the middle, if it is longer. Names often differ only at their ends.
std::string cutTo(std::size_t mostCharacters, const std::string &text);

/// For the name of an account or a partition, which jobs may lack.
std::string orNoneGiven(const std::string &name);

/// "≤ 1 min", "1–10 min", ... and a last "> 2 days". `gap` is the step from one band's end to the next one's start.
Names bandNames(std::span<const std::int64_t> upperEnds, std::string (*format)(std::int64_t), std::int64_t gap = 0);

/// As "2027", for each year of the plan.
Names yearNames(const Study &study);

/// It reads without cents, and its figure keeps them.
Cell asMoney(const std::optional<Money> &money, const Study &study);
/// Always with cents, so that a column lines up.
Cell asCents(const std::optional<Money> &money, const Study &study);
/// To so many digits, for a forecast or a rate: $6,130,000.
Cell asRoughMoney(std::optional<double> amount, const Study &study, int digits = 3);
Cell asRoughMoney(const std::optional<Money> &money, const Study &study);

// These give only the digits that the interval supports.

/// As "1.24 ± 0.05".
Cell asEstimate(const Estimate &estimate);
/// As "3.4 ± 0.6 h".
Cell asDurationEstimate(const Estimate &seconds);
/// As "−3.4 ± 0.6 h".
Cell asDurationChange(const Estimate &seconds);
/// A share of 1, as "+12 ± 3%".
Cell asShareChange(const Estimate &share);
/// Takes the change's size, and puts + or − in front unless that reads as zero.
Cell withSign(double change, Cell size);

} // namespace corehour
