#pragma once

#include "models/project/extras.h"
#include "models/project/results.h"
#include "models/sections/section.h"

namespace corehour {

/// What a section is made from.
struct SectionInput {
    const Results &results;
    /// The place of the design in focus, for the sections that are of one.
    std::size_t design = 0;
    /// Where a list may be long, as one of accounts.
    std::size_t mostRows = std::numeric_limits<std::size_t>::max();
    /// Hides users' names in what is told of the plan and the jobs. The comparison must have been masked already.
    std::function<std::string(const std::string &)> mask = [](const std::string &text) { return text; };
    /// The designs' full names, where the comparison has short ones.
    Names titles;
    /// Those that the results lack only because they are still being worked out.
    std::set<Extra> pending;

    const Plan &plan() const { return results.project.plan; }
    const Comparison &comparison() const { return results.comparison; }
    const std::vector<Outcome> &options() const { return results.comparison.options; }
    const Outcome &outcome() const { return options()[design]; }
    const Scenario &baseline() const { return options().empty() ? plan().baseline : options().front().design.scenario; }
    const Study &study() const { return baseline().study; }
    const std::string &nameOf(std::size_t option) const { return options()[option].design.name; }
    const std::string &titleOf(std::size_t option) const { return titles.empty() ? nameOf(option) : titles[option]; }

    Names masked(Names texts) const
    {
        std::ranges::transform(texts, texts.begin(), mask);
        return texts;
    }
};

} // namespace corehour
