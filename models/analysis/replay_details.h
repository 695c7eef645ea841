#pragma once

#include "models/analysis/queue/queue_tables.h"
#include "models/analysis/stranded_cores.h"

namespace corehour {

/// One replay, taken apart. Its figures are of the jobs that were submitted in the scored period and started.
struct ReplayDetails {
    std::shared_ptr<const Replay> replay;
    JobWaits waits;
    /// For each job, an index into the schedule's attempts.
    std::vector<Maybe<std::int32_t>> lastAttempts;
    /// With every account.
    QueueFigures figures;
    std::vector<HolderUse> holders;
    /// In the order of the scenario's node types.
    std::vector<StrandedCores> strandedByNodeType;

    OptionQueue option() const { return {{}, replay->scenario, figures}; }
    /// Those that waited longest in all.
    NamedFigures firstAccounts(std::size_t count) const;
};

ReplayDetails detailsOf(std::shared_ptr<const Replay> replay);

/// These leave out the tables that have nothing to say. Accounts and holders are listed up to `mostRows`.
std::vector<TextTable> waitTables(const ReplayDetails &details, std::size_t mostRows);
std::vector<TextTable> useTables(const ReplayDetails &details, std::size_t mostRows);
std::vector<TextTable> chargeTables(const ReplayDetails &details, std::size_t mostRows);

/// Why one job waited and what became of it, in a few sentences.
std::string storyOf(const ReplayDetails &details, JobIndex job);

} // namespace corehour
