#pragma once

#include "app/cli/commands.h"
#include "models/formats/df_history.h"

namespace corehour::cli {

struct StorageArguments : ProjectArguments {
    /// Projects from the tiers' own figures, with no simulation.
    bool withoutJobs = false;
};
Status projectStorage(const StorageArguments &arguments);

struct CalibrateArguments : ProjectArguments {
    /// Empty for each tier that a file system is named after.
    std::string tier;
    std::string dfFile;
    std::string fileSystem;
    DfOptions df;
    double usedTb = 0;
    double growthTbPerMonth = 0;
};
Status calibrateStorage(const CalibrateArguments &arguments);

} // namespace corehour::cli
