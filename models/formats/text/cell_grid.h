#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corehour {

constexpr std::size_t maxGridCells = 5'000'000;

/// A table as rows of text, before anything is known of its headings.
struct CellGrid {
    struct Row {
        /// Where it begins, from 1.
        std::int64_t line = 0;
        /// As a spreadsheet would count it, in which a cell may have several lines.
        std::int64_t number = 0;
        /// Tidied, and not all empty.
        std::vector<std::string> cells;
    };

    std::string separator;
    std::vector<Row> rows;
    /// The text went on after maxGridCells.
    bool isCut = false;
};

/// With one plain space for any run of blanks, none at the ends, and accents joined to their letters.
std::string tidied(std::string_view cell);

/// A space as the separator stands for any run of spaces.
CellGrid gridOf(std::string_view text, std::string_view separator);

/// The text split at tabs, bars, semicolons, commas or `otherSeparator`: whichever lets the reader recognise the most
/// in its first rows, of which it is given at least one. A tie goes to the longer separator, and then to the earlier.
/// Nothing if the reader recognises nothing.
std::optional<CellGrid> findGrid(std::string_view text, const std::function<std::size_t(const CellGrid &)> &recognised,
                                 std::string_view otherSeparator = {});

} // namespace corehour
