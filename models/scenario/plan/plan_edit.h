#pragma once

#include "models/scenario/plan/plan.h"

// Every edit of a plan, by the window or the command line. An edit in an option is kept as one of its changes; an
// edit of a shared field goes to the baseline whichever option is named. A failed edit changes nothing.

namespace corehour {

Status setValue(Plan &plan, std::string_view optionId, std::string_view path, const Value &value);

/// As setValue(), from what a user typed.
Status setTypedValue(Plan &plan, std::string_view optionId, std::string_view path, std::string_view text);

/// Returns the new item's path. Its id is one that nothing in the plan mentions.
Result<std::string> addItem(Plan &plan, std::string_view optionId, std::string_view listPath, std::string_view name);

/// Lists that name the item lose it, unless that would empty them and so change their meaning.
Status removeItem(Plan &plan, std::string_view optionId, std::string_view path);

/// Adds an option with so many per cent more nodes than the baseline, spread over its groups. Returns its id.
std::string addOption(Plan &plan, std::string_view name, double morePercent);

/// Adds an option that makes these changes, unless there is one. Returns its id.
std::string addOptionMaking(Plan &plan, std::string_view name, const std::vector<Change> &changes);
void removeOption(Plan &plan, std::string_view optionId);
void renameOption(Plan &plan, std::string_view optionId, std::string_view name);

/// Makes one partition of the baseline, or none, take the jobs that name another.
void redirectPartition(Plan &plan, const std::string &formerName, std::string_view heirId);

/// Takes back what the option does at this path and inside it.
void revertChanges(Plan &plan, std::string_view optionId, std::string_view path);

/// Adds a group like this one, whose nodes are yet to be bought. Returns its path.
Result<std::string> duplicateGroup(Plan &plan, std::string_view optionId, std::string_view groupId);

/// Moves the group's last nodes, with their host names, into a group of their own. Returns its path.
Result<std::string> splitGroup(Plan &plan, std::string_view optionId, std::string_view groupId, int nodes);

/// Splits the group first, unless these are all its nodes.
Status retireNodes(Plan &plan, std::string_view optionId, std::string_view groupId, int nodes, Date date);

/// So many GPU-hours or core-hours a year, sent to the open partition that has the most GPUs or cores.
void addPlannedDemand(Plan &plan, std::string_view name, double hoursPerYear, bool usesGpus, std::optional<Date> from);

} // namespace corehour
