#pragma once

#include "models/analysis/study/advice.h"
#include "models/analysis/study/search.h"
#include "models/analysis/text_table.h"

namespace corehour {

// These need a search that has finished.

Advice adviceOn(const SearchResult &result, const Scenario &baseline);

/// The finalists, the best first, and then the rest of the frontier.
std::vector<const SearchPoint *> shortlistOf(const SearchResult &result);
/// A row for each point of the shortlist.
TextTable shortlistTable(const SearchResult &result, const Scenario &baseline);

/// How many mixes were simulated, and on what.
std::string searchBasis(const SearchResult &result, const Scenario &baseline);

} // namespace corehour
