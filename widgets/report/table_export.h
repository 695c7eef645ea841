#pragma once

#include "models/analysis/money/design_cost.h"
#include "models/analysis/titled_table.h"
#include "models/core/progress.h"
#include "models/project/project.h"

namespace corehour {

struct ProjectTables {
    /// None is empty.
    std::vector<TitledTable> tables;
    std::vector<DesignCost> costs;
};

enum class TableScope {
    /// The tables that need no simulation.
    Designs,
    /// All of them. The project must be fully simulated.
    Results,
};

/// In English, whatever the language. May run on any thread.
Result<ProjectTables> tablesOf(const Project &project, TableScope scope, const Progress &progress = {});

enum class TableFormat { Workbook, CsvFolder };

Status exportTables(const ProjectTables &tables, const std::string &path, TableFormat format);

} // namespace corehour
