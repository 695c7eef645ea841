#pragma once

#include "models/formats/quotes/quote_heading.h"
#include "models/formats/text/written_number.h"
#include "models/formats/text/written_time.h"

namespace corehour {

constexpr std::size_t maxQuoteMebibytes = 1;
constexpr std::size_t maxQuotes = 200;

/// A table of quotes, with its headings known and its cells still text.
struct QuoteSheet {
    struct Cell {
        std::string text;
        std::int64_t line = 0;
    };

    using Row = std::vector<Cell>;

    std::vector<QuoteHeading> headings;
    /// One for each quote, with a cell for each heading.
    std::vector<Row> rows;
    /// Where the cells show which they are.
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;

    std::optional<std::size_t> indexOf(QuoteColumn column) const;
};

/// Reads cells copied from a spreadsheet, or CSV. The quotes may be rows or columns. Passes over titles and totals.
Result<QuoteSheet> readQuoteSheet(std::string_view text, std::span<const JobClass> classes);

/// The text of a file that is small enough to be quotes. Of a workbook, that of the first sheet with any.
Result<std::string> readQuoteFile(const std::string &path);

} // namespace corehour
