#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace corehour {

/// A stretch of a line.
struct Span {
    std::size_t start = 0;
    std::size_t end = 0;

    /// As much of it as the line has.
    std::string_view of(std::string_view line) const { return line.substr(std::min(start, line.size()), end - start); }
};

/// What stands between spaces.
std::vector<Span> wordSpansOf(std::string_view line);
/// The runs of the line of dashes that Slurm prints under a header; none for another line.
std::vector<Span> ruledColumnsOf(std::string_view line);
/// Each cell runs on to the next column.
void splitAtColumns(std::string_view line, const std::vector<Span> &columns, std::vector<std::string_view> &cells);

} // namespace corehour
