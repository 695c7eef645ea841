#pragma once

#include "models/project/project.h"

namespace corehour {

/// The template that has no nodes yet.
constexpr std::string_view blankTemplate = "blank";

/// The template for a cluster that is yet to be put out to tender.
constexpr std::string_view tenderTemplate = "tender";

/// The built-in sites, in the order of their names.
Names siteTemplateNames();

Result<Plan> templatePlan(std::string_view name);

/// With the plan's generated workload, if it has nodes to size one on.
Result<Project> newProject(Plan plan);

} // namespace corehour
