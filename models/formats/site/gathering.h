#pragma once

#include "models/core/field.h"
#include "models/formats/text/line_reader.h"

// The script that gathers a Slurm site's files, and what only it writes.

namespace corehour {

constexpr std::string_view gatheringScriptName = "corehour-gather.sh";

std::string gatheringScript();
/// As a file that can be run.
Status saveGatheringScript(const std::string &path);

/// What the script says of its own run.
struct GatheringRecord {
    /// In which the other files give their local times.
    std::string timeZone;
    /// What it could not get, in its own words.
    Names gaps;
};

bool isGatheringRecord(std::string_view head);
Result<GatheringRecord> readGatheringRecord(LineReader &lines);

/// Whether a file that starts so is what `sacctmgr show event` prints.
bool isNodeEventList(std::string_view head);

} // namespace corehour
