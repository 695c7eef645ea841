#pragma once

#include "models/formats/site_files.h"
#include "models/project/project.h"

namespace corehour {

/// Whether to take the cluster that an SWF log's header describes.
enum class LogMachine { IfNoNodes, Always, Never };

/// The project with the files' history as its workload, and their cluster as its baseline.
Project withSiteFiles(Project project, SiteFiles files, LogMachine logMachine = LogMachine::IfNoNodes);

} // namespace corehour
