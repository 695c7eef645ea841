#pragma once

#include "models/formats/site/site_files.h"
#include "models/project/project.h"

namespace corehour {

/// A site's files, read and ready to go into a project.
struct SiteImport {
    std::optional<ClusterImport> cluster;
    /// The cluster that an SWF log's header describes.
    std::optional<Scenario> logMachine;
    /// Both are present if there was a history.
    SharedWorkload workload;
    std::optional<Reconciliation> reconciliation;
    /// Whether names are to be replaced from now on.
    bool pseudonyms = false;
    Names warnings;
};

Result<SiteImport> readSiteImport(std::span<const std::string> paths, const HistoryOptions &options,
                                  const Progress &progress);

/// The project with the files' history as its workload, and their cluster as its baseline. A log's machine is taken
/// where the project has no nodes, or if asked for. Fails if the secret of its pseudonyms cannot be had, or
/// if the cluster and the history need a time zone to fit together. What was learned is forgotten. With an approved
/// plan, a later history is added to the earlier one.
Result<Project> withImport(Project project, SiteImport import, bool useLogMachine = false);

/// A sentence on the history that the import would replace or add to; empty if there is none.
std::string replacedHistoryNote(const Project &project, const SiteImport &import);

} // namespace corehour
