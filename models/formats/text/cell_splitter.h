#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace corehour {

/// Splits at every separator, keeping blanks and quotes. The cells are views of the line.
void splitAtSeparators(std::string_view line, std::string_view separator, std::vector<std::string_view> &cells);

struct SplitRow {
    /// One that was not in quotes keeps its blanks.
    std::vector<std::string> cells;
    /// A cell begins with a quote, but does not end where that closes.
    bool hasOpenQuote = false;
};

/// Takes a row of CSV and its line ending off the text. A cell in quotes may hold separators and line breaks. Any other
/// quote, as in 19" rack, is part of the text.
SplitRow takeRow(std::string_view &text, std::string_view separator, std::size_t mostCells = SIZE_MAX);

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
