#pragma once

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

} // namespace corehour
