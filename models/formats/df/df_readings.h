#pragma once

#include "models/scenario/storage/storage_history.h"

namespace corehour::df {

/// What one row says of one file system.
struct Reading {
    Seconds at = 0;
    double used = 0;
    std::optional<double> sizeTb;
    std::optional<double> files;
    /// The user, project or storage target that the row is about. Empty if it names none.
    std::string part;
    /// The row says that it holds the sum of the others.
    bool isTotal = false;
    /// It gives the free space, so its size is its own and not that of a whole which it shares.
    bool hasFree = false;
};

/// Fills the history from its readings, which are in the order of time. The parts of one date are added up, a part
/// that is read twice counts once, and readings that failed are left out.
void setReadings(FullnessHistory &history, std::vector<Reading> readings);

} // namespace corehour::df
