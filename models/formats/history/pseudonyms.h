#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

// A name always gets the same pseudonym, so that a history and a cluster still match when imported at different times.
// It follows that someone who has the real names can work out which is which.

namespace corehour {

struct Plan;

/// Replaces the names of users and accounts, and leaves no copy of them. Pseudonyms stay as they are.
void applyPseudonyms(Workload &workload);
void applyPseudonyms(Scenario &scenario);
void applyPseudonyms(Plan &plan);

/// The fields that choose accounts by a part of their name, which no pseudonym keeps.
Names accountPatternPaths(const Scenario &scenario);

} // namespace corehour
