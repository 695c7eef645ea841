#pragma once

#include "models/formats/history/resource_heading.h"

namespace corehour {

struct ColumnChoice {
    /// Or the column's position, counting from 1. Empty where nothing is to be read.
    std::string heading;
    /// One of unitsOf(), for bare numbers. Empty for the unit that the heading names, else the default.
    std::string unit;

    bool operator==(const ColumnChoice &) const = default;
};

using ColumnMapping = std::map<Column, ColumnChoice>;

/// Adds a choice typed as "elapsed=Run time", "limit=wall:hours", "submit=3" or "state=".
Status addColumnChoice(ColumnMapping &mapping, std::string_view text);

/// The program that wrote a table, where that changes what its cells mean.
enum class TableForm : std::uint8_t { Other, Slurmdb, Jobcomp, XdmodWarehouse };

struct ColumnSource {
    std::size_t index = 0;
    std::string heading;
    /// Null where nothing states one. In hours, 2:30 is two and a half.
    const CellUnit *unit = nullptr;
    CountedPer per = CountedPer::Job;
    TableForm form = TableForm::Other;
    bool isUtc = false;
    bool isUnitChosen = false;
    /// From a heading that is not sacct's, and not chosen by the user.
    bool isGuess = false;
};

/// Where in a table each column is found.
using ColumnSources = ByColumn<std::optional<ColumnSource>>;

/// Follows the choices, and guesses the other columns from their headings. Fails on a choice that fits no heading.
Result<ColumnSources> findColumns(std::span<const std::string> headings, const ColumnMapping &choices);

/// How many of the headings are known or chosen: the mark of a header row.
std::size_t countKnownHeadings(std::span<const std::string> headings, const ColumnMapping &choices);

/// Whether sacct prints text of the user's own under this heading, in which any character may stand.
bool isFreeTextHeading(std::string_view heading);

/// Fails unless there are columns for how long each job ran, how many CPUs it had and, if needed, when it came.
Status checkEssentialColumns(const ColumnSources &sources, bool needsDates = true);

} // namespace corehour
