#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

#include <filesystem>
#include <set>

// slurm.conf, gres.conf, topology.conf and the files that they include.

namespace corehour::cluster {

constexpr std::size_t maxIncludeDepth = 16;
constexpr std::size_t maxIncludeCount = 10'000;

bool isConfFile(std::string_view head);

struct ConfContent {
    Records records;
    /// As sameFileKey() gives them.
    std::set<std::filesystem::path> includedFiles;
};

Result<ConfContent> readConf(LineReader &lines);

/// Equal for two paths that lead to one file.
std::filesystem::path sameFileKey(const std::filesystem::path &path);

} // namespace corehour::cluster
