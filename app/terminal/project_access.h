#pragma once

#include "models/analysis/comparison.h"
#include "models/project/project_file.h"
#include "models/project/results.h"

#include <functional>

namespace corehour::cli {

/// Warns of a loss that is bearable, and fails on a worse one. Lost results are simulated again, but lost jobs would be
/// replaced by generated ones.
Result<Project> openProject(const std::string &path, Loss bearable = Loss::Results);

/// Whether it has a workload, or a recipe to generate one.
bool hasJobs(const Project &project);

/// Fails if a window has the project open, or another command is still changing it after some seconds.
Status whileLocked(const std::string &path, const std::function<Status()> &write);

/// Takes the lock, and saves the project only if the change succeeds.
Status changeProject(const std::string &path, const std::function<Status(Project &)> &change);

/// Runs whatever is missing or stale, keeps the new results in the file even if a window has it open, and prints the
/// design's warnings.
Result<Results> resultsOfFile(const std::string &path, Effort effort = Effort::Replay);

/// Runs a long study on a project that came from the file. Its trials are kept there every few seconds and at
/// the end, so that after a failure, an interruption or a kill, running it again goes on from where it was.
Status keepingTrials(const std::string &path, const Project &project,
                     const std::function<Status(const Progress &)> &study);

} // namespace corehour::cli
