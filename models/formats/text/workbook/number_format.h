#pragma once

#include <QString>

#include <string>

namespace corehour {

/// What an .xlsx cell's format says that its number means.
struct NumberFormat {
    enum class Kind { Number, Date, Clock };

    Kind kind = Kind::Number;
    /// Words such as a currency or a unit.
    std::string before;
    std::string after;
    /// Per cent, or thousands.
    double scale = 1;

    /// Of a code such as #,##0.00 "€" or [h]:mm.
    static NumberFormat fromCode(QStringView code);
    /// Of one that a workbook names only by its number.
    static NumberFormat builtIn(int id);

    std::string textOf(double number, bool countsFrom1904) const;
};

} // namespace corehour
