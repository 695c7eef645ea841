#pragma once

#include "models/scheduler/accounting/job_kind.h"

namespace corehour::engine {

/// What a job counts as usage each second (TRESBillingWeights), cut to a whole number as in Slurm.
double billingOf(const Amounts &job, const BillingWeights &weights, BillingMode mode);

/// What a job is charged for each second on these nodes: their billing, node by node, times its QOS's usage factor.
double chargeRateOf(const JobKind &kind, const Placement &placement, const Cluster &cluster, BillingMode mode);
/// The same before it has nodes: on the most expensive that it could get.
double expectedChargeRateOf(const JobKind &kind, const Cluster &cluster, BillingMode mode);

} // namespace corehour::engine
