#pragma once

#include "models/formats/catalogue/catalogue.h"

#include <variant>

namespace corehour {

struct NodesOfOwnType {
    std::string typeId;
};

struct NewServiceNode {
};

/// Something to put into a cluster. An entry must be one of the wholeKinds.
using Addition = std::variant<CatalogueEntry, NodesOfOwnType, NewServiceNode>;

/// Adds it ready for use, and returns its path. A node type comes as a group of as few nodes as can be bought.
///
/// It is linked like the item at `besidePath`, or to it if that is an interconnect; where the path is empty, like the
/// most similar group, or the largest item of its kind. A new interconnect is linked to that item. A failed edit
/// changes nothing.
Result<std::string> addToCluster(Plan &plan, std::string_view optionId, const Addition &addition,
                                 std::string_view besidePath = {});

} // namespace corehour
