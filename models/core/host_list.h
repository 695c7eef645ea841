#pragma once

#include "models/core/error.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace corehour {

/// The most nodes that a cluster or a host list may have.
constexpr std::int64_t maxNodeCount = 1'000'000;

/// The names in a Slurm host list such as "r[1-2]n[01-04,07],login", in the order written.
/// A list of more than maxNodeCount names is refused before any is made.
Result<std::vector<std::string>> expandHostList(std::string_view hostList);

/// The shortest common spelling of these names, keeping their order.
std::string compressHostList(std::span<const std::string> names);

/// Slurm's order of nodes: numbers count by their value, so n2 comes before n10.
bool isNaturallyBefore(std::string_view a, std::string_view b);

} // namespace corehour
