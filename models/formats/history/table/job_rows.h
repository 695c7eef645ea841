#pragma once

#include "models/formats/history/column_mapping.h"
#include "models/formats/text/line_reader.h"

#include <memory>

namespace corehour {

/// Goes through jobs that are cells under headings: the rows of a table, or JSON records.
class JobRows
{
public:
    /// The file must not have been read from. Fails if it is neither, or lacks a chosen column.
    static Result<std::unique_ptr<JobRows>> open(LineReader &lines, const ColumnMapping &choices);

    JobRows() = default;
    JobRows(const JobRows &) = delete;
    JobRows &operator=(const JobRows &) = delete;
    virtual ~JobRows() = default;

    enum class Kind : std::uint8_t {
        Cells,
        /// A title, a total, a warning or the rest of some text that had a line break in it.
        Remark,
        /// It does not divide into the right cells: see flaw().
        Misshapen,
    };

    /// Nothing at the end of the file and after an error, so check status() then.
    virtual std::optional<Kind> next() = 0;
    virtual Status status() const = 0;
    virtual std::string flaw() const = 0;

    /// Trimmed, and valid until the next row.
    virtual std::span<const std::string_view> cells() const = 0;
    /// The line on which the row begins.
    virtual std::int64_t line() const = 0;

    virtual const std::vector<std::string> &headings() const = 0;
    virtual const ColumnSources &sources() const = 0;
    /// Grows whenever those two change, as where exports with different columns were joined.
    virtual std::int64_t columnChanges() const = 0;
    virtual std::int64_t furtherHeaders() const = 0;
    /// Spreadsheets that have a decimal comma part their cells with semicolons or tabs.
    virtual bool mayHaveDecimalComma() const = 0;
};

} // namespace corehour
