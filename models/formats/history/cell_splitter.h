#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corehour {

/// Splits at every separator, keeping blanks. The cells are views of the line.
void splitAtSeparators(std::string_view line, std::string_view separator, std::vector<std::string_view> &cells);

/// Where sacct's line of dashes has each of its runs; nothing for another line.
std::vector<std::size_t> columnStartsOf(std::string_view ruler);
void splitAtColumns(std::string_view line, const std::vector<std::size_t> &starts,
                    std::vector<std::string_view> &cells);

/// The cells of a CSV record. Nothing if a quote is misplaced or left open.
std::optional<std::vector<std::string>> splitQuoted(std::string_view record, char separator);

} // namespace corehour
