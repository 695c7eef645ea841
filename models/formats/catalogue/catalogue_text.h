#pragma once

#include "models/core/table.h"
#include "models/formats/catalogue/catalogue.h"

#include <span>

namespace corehour {

std::string kindName(EntryKind kind);

/// The entries whose kind, id, name or summary holds every one of the words, in any letter case.
std::vector<const CatalogueEntry *> searchCatalogue(const Catalogue &catalogue, std::string_view words);

/// A row for each entry: its name, kind, main figures and price.
Table catalogueTable(std::span<const CatalogueEntry *const> entries);

/// A row for each figure of the entry, with its basis and source.
Table entryTable(const CatalogueEntry &entry);

} // namespace corehour
