#pragma once

#include "models/scenario/plan/plan.h"
#include "models/workload/workload.h"

namespace corehour {

/// After an import of the same cluster. New nodes that are like a planned purchase become a group of their own, with
/// its name, dates and price, and every design that planned such nodes buys that many fewer. Returns a sentence on
/// each delivery.
Names matchDeliveries(Plan &plan, const Plan &before);

/// Delivered nodes enter service when the record first shows a job on them, unless the user has entered a day.
void dateDeliveries(Plan &plan, const Workload &jobs);

} // namespace corehour
