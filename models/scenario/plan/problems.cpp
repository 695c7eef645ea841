#include "models/scenario/plan/problems.h"

#include "models/core/field_path.h"
#include "models/core/user_text.h"
#include "models/scenario/plan/scenario_checks.h"

#include <set>

namespace corehour {

void ProblemLog::block(std::string path, std::string text)
{
    problems.push_back({Severity::Blocking, std::move(path), std::move(text)});
}
void ProblemLog::warn(std::string path, std::string text)
{
    problems.push_back({Severity::Warning, std::move(path), std::move(text)});
}

void ProblemLog::needPower(const std::optional<double> &watts, std::string path)
{
    if (!watts)
        warn(std::move(path), userText("Enter the power. Until then, energy cost is unknown."));
}

std::vector<Problem> findProblems(std::span<const Design> designs)
{
    std::vector<Problem> problems;
    std::set<std::pair<std::string, std::string>> listed;
    for (const Design &design : designs) {
        for (const auto &[path, cause] : design.brokenChanges) {
            problems.push_back({Severity::Blocking,
                                {},
                                userText("Its change to {} no longer applies, so take it back. {}",
                                         labelOfPath(design.scenario, path), cause),
                                design.id});
        }
        for (Problem &problem : checkScenario(design.scenario, designs.front().scenario)) {
            problem.optionId = design.id;
            // A bid's items are its own, whatever their ids.
            const bool isNew = !listed.contains({problem.path, problem.text});
            if (isNew && !design.scenario.isBid)
                listed.emplace(problem.path, problem.text);
            if (isNew)
                problems.push_back(std::move(problem));
        }
    }
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

std::string placeOf(const Problem &problem, std::span<const Design> designs)
{
    const Design &design = *std::ranges::find(designs, problem.optionId, &Design::id);
    if (problem.path.empty())
        return design.name;
    const std::string field = labelOfPath(design.scenario, problem.path);
    return design.id == baselineId ? field : design.name + " › " + field;
}

Status checkRunnable(std::span<const Design> designs)
{
    const std::vector<Problem> problems = findProblems(designs);
    if (problems.empty() || problems.front().severity != Severity::Blocking)
        return {};
    return fail(userText("{}: {}", placeOf(problems.front(), designs), problems.front().text));
}

} // namespace corehour
