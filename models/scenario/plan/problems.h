#pragma once

#include "models/scenario/plan/plan.h"

#include <span>

namespace corehour {

enum class Severity {
    /// Nothing can be simulated until it is put right.
    Blocking,
    Warning,
};

struct Problem {
    Severity severity = Severity::Blocking;
    /// The field, item or list at fault; empty for a change that no longer applies.
    std::string path;
    std::string text;
    std::string optionId;
};

/// Collects what the checks of one scenario find.
struct ProblemLog {
    std::vector<Problem> problems;

    void block(std::string path, std::string text);
    void warn(std::string path, std::string text);
    void needPower(const std::optional<double> &watts, std::string path);
};

/// Blocking problems first. One that an option inherits from the baseline is listed once.
std::vector<Problem> findProblems(std::span<const Design> designs);

/// As "More GPUs › Node groups › GPU nodes › Nodes".
std::string placeOf(const Problem &problem, std::span<const Design> designs);

/// Fails with the first blocking problem.
Status checkRunnable(std::span<const Design> designs);

} // namespace corehour
