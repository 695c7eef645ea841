#pragma once

#include "models/analysis/text_table.h"

namespace corehour {

/// What a cell holds if it is only a number, an amount or a percentage.
struct CellFigure {
    /// Without grouping or unit, as -1234.50.
    std::string digits;
    bool isAmount = false;
    bool isPercent = false;

    /// A percentage as its share of 1.
    double value() const;
    std::size_t decimals() const;
};

/// For a table in English. Nothing for a cell that holds words, which are text whatever they look like: an account may
/// be named 007.
std::optional<CellFigure> figureIn(const TextTable &table, const TextTable::Row &row, std::size_t column,
                                   std::string_view currency);

} // namespace corehour
