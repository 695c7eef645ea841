#pragma once

#include "models/scenario/plan/scenario.h"
#include <array>

namespace corehour {

/// One line of the sheet that vendors fill in. The sheet is English in every language, as it goes to and fro.
struct BidItem {
    enum class Need { Optional, Always, Price };

    std::string label;
    /// The field that takes the answer. Empty for the two that are read by their labels.
    std::string path;
    std::string hint;
    /// A price is needed unless there is a lump sum.
    Need need = Need::Always;
    /// The path of the count or size that says whether the bid has this part at all. Empty for the terms.
    std::string part;
};

inline const std::string bidNameLabel = "Name of the bid";
inline const std::string bidCurrencyLabel = "Currency";
inline const std::string bidFabricPath = "fabrics.bid";
inline const std::string bidSupportPath = "finance.expenses.bid-support";

/// The ids of the node types and of their groups, of compute, large-memory and GPU nodes.
inline const std::array<std::string, 3> bidNodeIds{"bid-cpu", "bid-memory", "bid-gpu"};

/// In the order of the sheet. It asks for a benchmark for each of the baseline's job classes.
std::vector<BidItem> bidItemsFor(const Scenario &baseline);

} // namespace corehour
