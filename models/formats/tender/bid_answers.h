#pragma once

#include "models/formats/tender/bid_items.h"
#include "models/formats/text/written_time.h"

#include <map>

namespace corehour {

/// A vendor's sheet, read and checked.
struct BidAnswers {
    std::string name;
    /// By path, for the parts that the bid has. With a lump sum, the items' prices are zero.
    std::map<std::string, Value> values;
};

Result<BidAnswers> readBidAnswers(std::string_view text, const Scenario &baseline, std::optional<DateOrder> dateOrder);

} // namespace corehour
