#pragma once

#include "models/core/error.h"
#include "models/scenario/plan/scenario.h"
#include "models/workload/time_zone.h"

#include <memory>
#include <span>

namespace corehour {

namespace cluster {
class Records;
}

/// Which totals of an imported scenario are the site's own. For the others it holds stand-ins, as the notes say.
struct SettledTotals {
    bool nodes = false;
    bool cores = false;
    bool memory = false;
    bool gpus = false;
    bool partitions = false;

    bool operator==(const SettledTotals &) const = default;
};

struct ClusterImport {
    /// With no prices or watts. Settings that it leaves out are in scheduling.notModelled.
    Scenario scenario;
    /// Sentences on what was assumed or left out.
    Names notes;
    SettledTotals settled;

    /// What the files say, for withImportedCluster().
    std::shared_ptr<const cluster::Records> records;
    std::optional<TimeZone> timeZone;
};

/// Whether a file that starts so describes a cluster of Slurm, Grid Engine, LSF or PBS.
bool isClusterFile(std::string_view head);

/// Reads any mix of such files, with the same result in any order. Reservations are in the site's time zone.
/// Nodes count in any state, until fitClusterToRecord() settles which are capacity.
Result<ClusterImport> readCluster(std::span<const std::string> paths, const std::optional<TimeZone> &timeZone = {});

/// The baseline brought up to date. What the files say nothing about stays as it was, and items that are still there
/// keep their ids, names, prices and watts.
Scenario withImportedCluster(const Scenario &baseline, const ClusterImport &import);

/// The import's notes as they hold for that update: without gaps that the baseline fills, and with the nodes it loses.
Names notesOnUpdate(const Scenario &baseline, const ClusterImport &import);

} // namespace corehour
