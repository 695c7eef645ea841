#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour::cluster {

/// The body of a shell script that sets up the QOS and associations; empty if there are none.
std::string sacctmgrCommands(const Scenario &scenario);

} // namespace corehour::cluster
