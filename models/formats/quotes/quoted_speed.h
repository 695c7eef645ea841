#pragma once

#include "models/formats/quotes/quote.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {

/// The node type that has this id or name, in any letter case; null if there is none.
const NodeType *findNodeType(const Scenario &scenario, std::string_view idOrName);

/// What a quote's benchmark results make its type's speeds, by the id of the job class. A type that is its own
/// reference gets none. The scenario must hold the hardware of all the quotes.
Result<std::map<std::string, double>> speedsOf(const Quote &quote, std::span<const Quote> all,
                                               const Scenario &scenario);

} // namespace corehour
