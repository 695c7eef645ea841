#pragma once

#include "models/core/error.h"

#include <string>
#include <string_view>
#include <vector>

namespace corehour {

/// Of a workbook's XML, and again of its sheets as text.
constexpr std::int64_t maxWorkbookBytes = std::int64_t{1} << 30U;
std::string workbookTooLarge();

struct SheetText {
    std::string name;
    /// With a line for each row, so that messages give the spreadsheet's own numbers. Empty if all the cells are.
    std::string csv;
    /// It was in front when the workbook was saved.
    bool isShown = false;
};

/// Gathers the cells of a workbook's sheets, from left to right and from top to bottom. Both count from 0.
class CsvBuilder
{
public:
    /// Both of these fail past the size of a sheet or the limit on text. Empty cells and rows take no room.
    Status addCells(std::int64_t column, std::string_view text, std::int64_t count = 1);
    Status endRows(std::int64_t row, std::int64_t count = 1);

    /// With every row as wide as the widest. The next cells are of another sheet.
    Result<std::string> takeSheet();

private:
    struct Row {
        std::string text;
        std::int64_t cells = 0;
        std::int64_t index = 0;
        std::int64_t count = 1;
    };

    Row m_row;
    std::vector<Row> m_rows;
    std::int64_t m_room = maxWorkbookBytes;
};

// Values are written in full, whatever the cell shows of them, and in forms that can be read in only one way.

std::string numberText(double number);
/// Of days since 30 December 1899.
std::string dayNumberText(double days);
/// As 26:03:00.
std::string clockText(double seconds);

} // namespace corehour
