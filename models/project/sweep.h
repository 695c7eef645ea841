#pragma once

#include "models/project/project.h"
#include "models/study/evaluation.h"

namespace corehour {

/// A field, and the values to give it.
struct SweepAxis {
    std::string path;

    std::vector<Value> values;
};

constexpr std::size_t mostSweepPoints = 200;

/// Takes a list, "0, 8, 16" or "0; 8; 16", or a range with an optional number of steps, "0..32" or "7 days..91 days/4".
Result<SweepAxis> parseSweepAxis(const Scenario &scenario, const std::string &path, std::string_view text);

struct SweepPoint {
    /// A place among the values of each axis.
    std::vector<std::size_t> places;
    std::optional<Money> purchase;
    std::optional<Money> total;
    Evaluation evaluation;
};

struct SweepOrder {
    std::string optionId = baselineId;
    /// One or two.
    std::vector<SweepAxis> axes;
    bool needsLoad = false;
};

/// Each axis is typed as PATH=VALUES. The option goes by its name or id.
Result<SweepOrder> parseSweepOrder(const Plan &plan, const std::string &option, const Names &axes, bool needsLoad);
/// Those that the report's settings ask for.
Result<std::vector<SweepOrder>> sweepsOfReport(const Plan &plan);
tl::unexpected<Error> failureOfReportSweep(const std::string &field, const Error &error);

/// For each point, the baseline, and as its only option the point. The last axis changes fastest.
Result<std::vector<Plan>> plansOfSweep(const Plan &plan, const SweepOrder &order);

/// Of one of those plans. The runner is the project's, and serves unless the point has another baseline.
Result<SweepPoint> runSweepPoint(Project project, Plan point, bool needsLoad, TrialRunner &runner,
                                 const Progress &progress);

struct Sweep {
    SweepOrder order;

    /// The last axis changes fastest.
    std::vector<SweepPoint> points;
};

/// Each point is the option with the fields set, held against the baseline as it is. Fields that all options share are
/// set for both. The project is left as it was, but for its trials.
Result<Sweep> runSweep(const Project &project, const SweepOrder &order, const Progress &progress = {});

} // namespace corehour
