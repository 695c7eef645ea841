#pragma once

#include "models/analysis/comparison.h"
#include "models/project/project.h"

#include <functional>

namespace corehour::cli {

Result<Project> openProject(const std::string &path);

/// Saves the project only if the change succeeds.
Status changeProject(const std::string &path, const std::function<Status(Project &)> &change);

struct ComparedProject {
    Project project;
    Comparison comparison;
};

/// Runs whatever is missing or stale, keeps the new results in the file, and prints the design's warnings.
Result<ComparedProject> compareProject(const std::string &path);

} // namespace corehour::cli
