#pragma once

#include "models/core/error.h"

#include <array>
#include <map>
#include <span>
#include <vector>

namespace corehour {

/// What a column of a job table can mean.
enum class Column : std::uint8_t {
    Id,
    RawId,
    ArrayId,
    Task,
    Cluster,
    User,
    Account,
    Partition,
    Qos,
    Reservation,
    State,
    Submit,
    Eligible,
    Start,
    End,
    Wait,
    Elapsed,
    Suspended,
    Limit,
    Cpus,
    Nodes,
    Gpus,
    AllocatedTres,
    AllocatedGres,
    NodeList,
    RequestedCpus,
    RequestedNodes,
    RequestedGpus,
    Memory,
    RequestedTres,
    RequestedGres,
    Constraints,
    Exclusive,
    SubmitLine,
};
constexpr std::size_t columnCount = static_cast<std::size_t>(Column::SubmitLine) + 1;

/// One value for each column.
template <typename T>
struct ByColumn {
    std::array<T, columnCount> values{};

    T &operator[](Column column) { return values[static_cast<std::size_t>(column)]; }
    const T &operator[](Column column) const { return values[static_cast<std::size_t>(column)]; }
};

enum class CellKind : std::uint8_t { Id, Name, State, Instant, Duration, Count, Memory, Tres, List, FreeText };

struct ColumnInfo {
    Column column;
    CellKind kind;
    /// As typed on the command line.
    std::string_view key;
    Phrase label;
    Phrase help;
    /// Headings that mean it, best first, in lower case without punctuation: sacct's, then those of other tables.
    /// Those made of a resource and words about it, as gpus_req, need not be listed.
    std::vector<std::string_view> sacctHeadings;
    std::vector<std::string_view> otherHeadings;
};

/// In the order of Column.
const std::vector<ColumnInfo> &mappableColumns();
const ColumnInfo &infoOf(Column column);

/// What a bare number in a column counts.
struct CellUnit {
    /// As typed on the command line.
    std::string_view name;
    Phrase label;
    /// In seconds or mebibytes.
    double size = 1;
    /// How a heading may end to name it.
    std::vector<std::string_view> endings;
};

/// Empty for a column that holds neither durations nor memory.
std::span<const CellUnit> unitsOf(Column column);
/// By its name or an ending, in any case. Null if it is none of the column's.
const CellUnit *unitNamed(Column column, std::string_view name);
/// Seconds, but minutes for a time limit and mebibytes for memory, as in Slurm. The column must have units.
const CellUnit &defaultUnitOf(Column column);

} // namespace corehour
