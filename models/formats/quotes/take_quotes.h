#pragma once

#include "models/core/table.h"
#include "models/formats/quotes/quote.h"
#include "models/scenario/plan/plan.h"

namespace corehour {

struct TakenQuotes {
    /// With the quotes in it.
    Plan plan;
    /// Each value that changes, as it was and as it will be, under its node type.
    Table changes;
    /// Sentences on what was passed over.
    Names notes;
};

/// A quote for a node type of the baseline or of an option updates it. Any other adds a type to the baseline, and a
/// group with no nodes that serves the partitions of the most similar group. An error has its line but no file.
Result<TakenQuotes> takeQuotes(const Plan &plan, std::string_view text, const QuoteOptions &options = {});

} // namespace corehour
