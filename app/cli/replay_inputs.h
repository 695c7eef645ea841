#pragma once

#include "app/cli/commands.h"
#include "models/scenario/scenario.h"
#include "models/workload/workload.h"

#include <memory>

namespace corehour::cli {

struct ReplayInputs {
    Scenario scenario;
    std::shared_ptr<const Workload> workload;
    /// Of the project, where the scenario is one of its designs.
    std::optional<Scenario> baseline;
};

Names filesOf(const ReplayArguments &arguments);
Result<ReplayInputs> readReplayInputs(const ReplayArguments &arguments);

} // namespace corehour::cli
