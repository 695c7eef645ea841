#pragma once

#include "models/core/hasher.h"
#include "models/core/schema.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

// A path names a member by keys, and list items by id, joined with dots: "groups.gpu.count".

namespace corehour {

std::string joinPath(std::string_view parent, std::string_view child);
std::string_view parentPath(std::string_view path);
std::string_view lastPathPart(std::string_view path);

/// Whether the path is the ancestor or lies inside it.
bool isWithin(std::string_view path, std::string_view ancestor);

/// Ids are letters, digits, dashes and underscores.
bool isValidId(std::string_view id);

/// An id made from a name, numbered if need be until `isTaken` lets it pass.
std::string makeId(std::string_view name, const std::function<bool(const std::string &)> &isTaken);

/// What a path leads to: a member of `owner`, or one item of that member.
struct Location {
    RecordView owner;
    const Member *member = nullptr;
    std::optional<std::size_t> item;

    Value value() const { return owner.value(*member); }
    bool isRecord() const { return item || member->type == MemberType::Record; }
    RecordView record() const { return owner.item(*member, item.value_or(0)); }
};

std::optional<Location> locate(RecordView root, std::string_view path);

/// The member that a path would lead to if its items existed; for the path of an item, the list.
const Member *memberAt(const Schema &root, std::string_view path);

/// The path in words, as "Node groups › GPU nodes › Nodes".
std::string labelOfPath(RecordView root, std::string_view path);

/// Visits every member that holds a value, in schema and item order.
void forEachValue(RecordView root, const std::function<void(const std::string &path, const Location &)> &visit);

/// A hash of the members that pass the filter, with the ids and order of list items.
Hash hashOf(RecordView root, const std::function<bool(const Member &)> &counts);

} // namespace corehour
