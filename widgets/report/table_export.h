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

/// Every table of the project. The comparison must be up to date; without one, there are those that need no
/// simulation. May run on any thread.
Result<ProjectTables> tablesOf(const Project &project, const Comparison *comparison, const Progress &progress = {});

enum class TableFormat { Workbook, CsvFolder };

Status exportTables(const ProjectTables &tables, const std::string &path, TableFormat format);

} // namespace corehour
