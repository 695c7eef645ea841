#pragma once

#include "models/core/field_path.h"
#include "models/scenario/plan/plan.h"

namespace corehour {

/// The field's value for reading: references by name, money with its currency, and a list as a summary.
std::string displayField(const Scenario &scenario, const Location &at);

/// Whether the path leads to or into a user, whose name a report must not hold.
bool namesUser(const Scenario &scenario, std::string_view path);

struct ChangeText {
    std::string path;
    std::string text;
};

/// What the option changes, a line each. An added item takes one line, with its main values.
std::vector<ChangeText> describeChanges(const Plan &plan, std::string_view optionId);

} // namespace corehour
