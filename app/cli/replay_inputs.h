#pragma once

#include "app/cli/common_arguments.h"
#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

#include <memory>

namespace corehour::cli {

/// One cluster and its jobs: from a project, or from a site's files.
struct ReplayArguments {
    std::string project;
    std::string option = "baseline";
    Names clusterFiles;
    Names jobFiles;
    HistoryOptions history;
    /// Empty for the cluster's own.
    std::string policy;
    bool json = false;
};

/// Those of any replay, with a command's own among them.
std::vector<Argument> replayArguments(ReplayArguments &replay, const std::vector<Argument> &own = {});

struct ReplayInputs {
    Scenario scenario;
    std::shared_ptr<const Workload> workload;
    /// Of the project, where the scenario is one of its designs.
    std::optional<Scenario> baseline;
};

Names filesOf(const ReplayArguments &arguments);
Result<ReplayInputs> readReplayInputs(const ReplayArguments &arguments);

} // namespace corehour::cli
