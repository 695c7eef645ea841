#pragma once

#include "models/core/field_path.h"
#include "models/scenario/plan/plan.h"

#include <array>
#include <memory>

// A catalogue file is a plan in JSON: its items are the entries, and its sources say where each figure came from.

namespace corehour {

enum class EntryKind {
    Node,
    /// A node type of one socket. Its power is that of a server with two.
    Cpu,
    /// A node type of which only the GPU counts.
    Gpu,
    Interconnect,
    Storage,
};

/// Those that are an item of a scenario by themselves.
inline constexpr std::array<EntryKind, 3> wholeKinds{EntryKind::Node, EntryKind::Interconnect, EntryKind::Storage};

/// The key of the list that holds such items in a scenario.
std::string_view listKeyOf(EntryKind kind);

struct CatalogueEntry {
    EntryKind kind = EntryKind::Node;
    /// Unique in the catalogue.
    std::string id;
    std::string name;
    std::shared_ptr<const Plan> plan;
    /// Of the item in that plan's baseline.
    std::string path;
    /// Of one of the user's own.
    std::string file;

    const std::string &currency() const { return plan->baseline.study.currency; }
    /// For the kinds that are node types.
    const NodeType &nodeType() const { return *findById(plan->baseline.nodeTypes, lastPathPart(path)); }
};

struct Catalogue {
    /// The user's own first.
    std::vector<CatalogueEntry> entries;
    /// A sentence for each file that could not be read.
    Names problems;
};

/// Where the user's own entries are kept across projects, a file for each.
std::string ownCatalogueFolder();

/// The built-in entries, and those in the folder if there is one.
Catalogue loadCatalogue(const std::string &ownFolder);

/// Saves a node type, interconnect or storage tier with its sources, in place of an own entry of that kind and name.
/// A file that cannot be read is left as it is.
Status saveToCatalogue(const std::string &ownFolder, const Plan &plan, std::string_view optionId,
                       std::string_view path);
Status removeFromCatalogue(const CatalogueEntry &own);

} // namespace corehour
