#pragma once

#include "models/project/site_import.h"
#include "models/sections/sections.h"

class QWidget;

namespace corehour {

/// What an import put into the plan, what it left out and what it assumed.
QWidget *makeImportSummary(const SiteImport &import, const Project &project, bool tookCluster,
                           const std::vector<Section> &learned = {});

/// What a project remembers of earlier imports.
QWidget *makeImportRecord(const Project &project);

} // namespace corehour
