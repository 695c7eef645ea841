#pragma once

#include <string>
#include <vector>

namespace corehour::test {

/// Names with their contents.
using ArchiveMembers = std::vector<std::pair<std::string, std::string>>;

/// The bytes of such an archive.
std::string zipOf(const ArchiveMembers &members);
std::string tarGzOf(const ArchiveMembers &members);

/// Of a file in tests/data/input.
std::string inputSample(std::string_view name);

} // namespace corehour::test
