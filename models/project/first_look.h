#pragma once

#include "models/project/project.h"

namespace corehour {

/// The project with a filter that keeps only some days from the middle of its jobs, so that a study gives a rough
/// answer at once. Nothing where that would save little, or where the project has no jobs that are ready to run.
std::optional<Project> narrowedForFirstLook(Project project);

/// How many days such a project keeps.
std::int64_t daysOfFirstLook(const Project &narrowed);

} // namespace corehour
