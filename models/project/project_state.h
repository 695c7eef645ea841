#pragma once

#include "models/project/project.h"

namespace corehour {

/// Tells whether a project has changed since some moment, without keeping its jobs and results in memory.
struct ProjectState {
    explicit ProjectState(const Project &project)
        : plan(project.plan)
        , workload(project.workload.hash)
        , trials(project.trials->size())
    {
        for (const auto &[key, schedule] : project.schedules)
            schedules.push_back(key);
    }

    Plan plan;
    Hash workload;
    std::vector<Hash> schedules;
    std::size_t trials;

    bool operator==(const ProjectState &) const = default;
};

} // namespace corehour
