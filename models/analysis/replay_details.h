#pragma once

#include "models/analysis/stranded_cores.h"
#include "models/analysis/text_table.h"
#include "models/analysis/waits.h"

namespace corehour {

/// The jobs of one node type or one account that were submitted in the scored period and started.
struct JobGroupFigures {
    std::string name;
    std::int64_t jobs = 0;
    double waitSeconds = 0;
    double coreHours = 0;
    /// Of attempts that were preempted.
    double lostCoreHours = 0;

    double meanWait() const { return jobs > 0 ? waitSeconds / static_cast<double>(jobs) : 0; }
};

/// One replay, taken apart.
struct ReplayDetails {
    std::shared_ptr<const Replay> replay;
    JobWaits waits;
    /// For each job, an index into the schedule's attempts.
    std::vector<Maybe<std::int32_t>> lastAttempts;
    /// In the order of the scenario's node types. A job counts under the first node of its last attempt.
    std::vector<JobGroupFigures> byNodeType;
    std::vector<StrandedCores> strandedByNodeType;
    /// Those that waited longest in all come first.
    std::vector<JobGroupFigures> byAccount;
};

ReplayDetails detailsOf(std::shared_ptr<const Replay> replay);

TextTable nodeTypeTable(const ReplayDetails &details);
TextTable accountTable(const ReplayDetails &details, std::size_t mostRows);

/// What one job asked for and what became of it, in a few sentences.
std::string storyOf(const ReplayDetails &details, JobIndex job);

} // namespace corehour
