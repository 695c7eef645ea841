#pragma once

#include "models/core/progress.h"
#include "models/formats/history/history_options.h"
#include "models/formats/history/reconciliation.h"
#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

#include <span>

namespace corehour {

struct History {
    Workload workload;
    Reconciliation reconciliation;
    /// The cluster that an SWF log's header describes.
    std::optional<Scenario> machine;
};

/// Whether a file that starts so holds job records.
bool isHistoryFile(std::string_view head);

/// Reads job records from files of any mix of kinds, plain or compressed, as one history.
Result<History> readHistory(std::span<const std::string> paths, const HistoryOptions &options = {},
                            const Progress &progress = {});

/// The export to ask a site for. It has no free text, local times or rounded amounts.
std::string sacctCommand(Date from);

} // namespace corehour
