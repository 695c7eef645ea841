#pragma once

#include "models/analysis/cost/cost.h"
#include "models/sections/words/wording.h"

namespace corehour {

// The names of what is paid for, and the cells that the tables of cost share.

std::string cashKindName(CashKind kind);
/// As "Nodes with GPUs", "Per GPU-hour", "Rate per GPU-hour" and "GPU-hours delivered".
std::string serviceName(CostPool pool);
std::string perUnitName(CostPool pool);
std::string rateName(CostPool pool);
std::string deliveredName(CostPool pool);

/// As "InfiniBand: cable".
std::string itemName(const Purchase &purchase, const Scenario &scenario);
std::string itemName(const CostLine &line, const Scenario &scenario);
std::string itemName(const IncomeLine &line, const Scenario &scenario);
/// What the line's quantities count. It is English, as only the workbook has it.
std::string unitName(const CostLine &line, const Scenario &scenario);
/// Of the line's price, share or surcharge.
std::string inputName(const CostInput &input, const CostLine &line, const Scenario &scenario);
/// By its place in a ledger.
std::string payerName(std::size_t payer, const Scenario &scenario);

/// Stands in place of a chart of costs.
std::string unknownCostText();

/// A price to three digits for each of so many units. Without one it is unknown, unless there are no units.
Cell asRate(std::optional<double> rate, double units, const Study &study);
/// The use above which owning is cheaper, or why there is none.
Cell asBreakEven(const CloudMatch &match);

} // namespace corehour
