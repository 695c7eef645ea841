#pragma once

#include "models/formats/catalogue/catalogue.h"

// Putting catalogue entries into a plan, with their sources. Prices in another currency than the plan's are left out.
// A failed edit changes nothing.

namespace corehour {

bool hasPricesFor(const CatalogueEntry &entry, const Plan &plan);

/// Adds a node type, an interconnect or a storage tier, and returns its path.
Result<std::string> addFromCatalogue(Plan &plan, std::string_view optionId, const CatalogueEntry &entry);

/// Gives a node type the entry's CPUs or GPUs: by default two sockets, and as many GPUs as it has or else one.
/// From a node, it takes only the price and power that it lacks, marked as assumed.
Status fillFromCatalogue(Plan &plan, std::string_view optionId, std::string_view typeId, const CatalogueEntry &entry,
                         std::optional<int> count = {});

bool lacksPriceOrPower(const NodeType &type);

/// The entries that are like the type and have a price or power that it lacks, the most alike first.
std::vector<const CatalogueEntry *> matchesFor(const Catalogue &catalogue, const NodeType &type, const Plan &plan);

} // namespace corehour
