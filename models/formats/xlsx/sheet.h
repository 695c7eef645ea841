#pragma once

#include <string>
#include <variant>
#include <vector>

// A worksheet as a value, apart from the library that writes it.

namespace corehour {

struct SheetCell {
    enum class Look { Plain, Bold, Title, Heading, FigureHeading, Input };

    /// Text is never taken for a formula. With a formula, this is its result, for programs that do not calculate.
    std::variant<std::monostate, std::string, double> value;
    Look look = Look::Plain;
    /// Empty for the general format.
    std::string numberFormat;
    /// Without its equals sign.
    std::string formula;
    /// The name of a sheet that a click leads to.
    std::string link;
};

using SheetRow = std::vector<SheetCell>;

struct Sheet {
    std::string name;
    std::vector<SheetRow> rows;
};

/// A number format with grouped thousands, and with the currency in front if there is one.
std::string groupedFormat(std::size_t decimals, std::string_view currency = {});

} // namespace corehour
