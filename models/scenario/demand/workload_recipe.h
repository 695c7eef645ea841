#pragma once

#include "models/core/schema.h"

namespace corehour {

/// One kind of job that the generator makes.
struct GeneratedClass {
    std::string id;
    std::string name;
    double share = 1;
    std::string partition;
    int minCores = 1;
    int maxCores = 16;
    /// Empty for the cores of the partition's largest node.
    std::optional<int> coresPerNode;
    std::optional<Mebibytes> memoryPerCoreMib;
    int gpusPerNode = 0;
    std::string gpuModel;
    Seconds medianRunTime = hour;
    double runTimeSpread = 4;
    double limitAccuracyPercent = 40;
    int users = 20;
    double userSkew = 2;
    double arrayPercent = 0;
    int arrayTasks = 20;
    std::string qos;
    /// Names, as jobs give them. Empty for accounts of the class's own, with four users each.
    Names accounts;

    static const Schema &describe();
    bool operator==(const GeneratedClass &) const = default;
};

/// How to make a workload when there is no history to replay.
struct WorkloadRecipe {
    double loadPercent = 80;
    int weeks = 8;
    double dailySwingPercent = 50;
    double weekendPercent = 60;
    std::int64_t seed = 1;
    std::vector<GeneratedClass> classes;
    /// Either of these replaces the load, and the other then counts as zero unless it is set too.
    std::optional<double> coreHoursPerYear;
    std::optional<double> gpuHoursPerYear;

    bool statesHours() const { return coreHoursPerYear || gpuHoursPerYear; }

    static const Schema &describe();
    bool operator==(const WorkloadRecipe &) const = default;
};

} // namespace corehour
