#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

/// When a group's nodes run jobs.
struct ServiceLife {
    /// Nothing for nodes that are there from the beginning.
    std::optional<Date> from;
    /// The first day without them. Nothing for nodes that stay, or that are replaced.
    std::optional<Date> until;

    bool covers(Date date) const { return (!from || *from <= date) && (!until || date < *until); }
};

/// The same day so many years on; 28 February for a 29th.
Date yearsAfter(Date date, int years);

/// Warranties of nodes with no date run from the plan's start.
Date warrantyEndOf(const NodeGroup &group, const Scenario &scenario);
/// When the group's present nodes go, whether or not they are replaced.
std::optional<Date> retirementOf(const NodeGroup &group, const Scenario &scenario);
ServiceLife serviceLifeOf(const NodeGroup &group, const Scenario &scenario);

/// The cluster as it stands on that day, with no dates left: groups out of service have no nodes.
Scenario asOf(Scenario scenario, Date date);

/// The cluster of a history that lasts until `end`. Later dates belong to the plan: those nodes have not come, and none
/// has begun to drain.
Scenario withoutLaterDates(Scenario scenario, Seconds end);

} // namespace corehour
