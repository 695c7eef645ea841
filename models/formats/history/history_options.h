#pragma once

#include "models/formats/history/column_mapping.h"
#include "models/formats/text/written_time.h"

namespace corehour {

struct HistoryOptions {
    /// Where times that give no offset were written, and where months begin. Empty if it was not given: such times
    /// are then read as UTC, and a history of epoch times has an empty zone in its origin.
    std::string timeZone;
    /// For tables. Columns not named here are guessed from their headings.
    ColumnMapping columns;
    /// Needed only for a table whose dates could all be read either way.
    std::optional<DateOrder> dateOrder;
    /// Replaces the names of users and accounts, as the files go into a project.
    bool pseudonyms = false;
    /// Replays each job with the CPUs that it was given, where those are more than it asked for.
    bool cpusAsAllocated = false;
    /// Counts a row that cannot be read as left out, instead of refusing its file.
    bool skipUnreadableRows = false;
    /// Accepts a table that has no dates. Its totals are right, but its jobs cannot be replayed.
    bool totalsOnly = false;
};

} // namespace corehour
