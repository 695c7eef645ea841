#pragma once

#include "models/core/error.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {

struct ExportedFile {
    std::string name;
    std::string text;
};

struct SlurmExport {
    /// slurm.conf, and gres.conf, topology.conf and sacctmgr.sh where there is something to put in them.
    std::vector<ExportedFile> files;
    /// Sentences on what the site must add, and on what Slurm cannot be told.
    Names notes;
};

/// The design must have no blocking problem. Fails on a name or a node that Slurm's files cannot express.
Result<SlurmExport> exportSlurm(const Scenario &design);

/// Creates the folder if need be. Unless told to replace them, refuses before writing any if one of the files exists.
Status saveExport(const SlurmExport &exported, const std::string &folder, bool replace);

} // namespace corehour
