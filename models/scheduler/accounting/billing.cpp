#include "models/scheduler/accounting/billing.h"

namespace corehour::engine {
namespace {

double exactBillingOf(const Amounts &job, const BillingWeights &weights, BillingMode mode)
{
    if (weights == BillingWeights())
        return static_cast<double>(job.cores);
    const auto weighed = [](std::int64_t amount, std::optional<double> weight) {
        return static_cast<double>(amount) * weight.value_or(0);
    };
    const double cores = weighed(job.cores, weights.core);
    const double memory = weighed(job.memoryMib, weights.memoryGib) / gibibyte;
    const double gpus = weighed(job.gpus, weights.gpu);
    const double nodes = weighed(job.nodes, weights.node);
    if (mode == BillingMode::Sum)
        return cores + memory + gpus + nodes;
    const double largest = std::max({cores, memory, nodes});
    return mode == BillingMode::Max ? std::max(largest, gpus) : largest + gpus;
}

double rateOn(const NodeClass &nodeClass, const JobKind &kind, const Amounts &amounts, BillingMode mode)
{
    const Partition &partition = *kind.partition;
    const auto rate = std::ranges::find(partition.rates, nodeClass.type->id, &NodeRate::nodeType);
    return exactBillingOf(amounts, rate == partition.rates.end() ? partition.billing : rate->weights, mode)
           * kind.usageFactor();
}

} // namespace

double billingOf(const Amounts &job, const BillingWeights &weights, BillingMode mode)
{
    return std::floor(exactBillingOf(job, weights, mode));
}

double chargeRateOf(const JobKind &kind, const Placement &placement, const Cluster &cluster, BillingMode mode)
{
    double rate = 0;
    for (const NodeShare &share : placement)
        rate += rateOn(cluster.classes[cluster.classOf(share)], kind, totalOf({&share, 1}), mode);
    return rate;
}

double expectedChargeRateOf(const JobKind &kind, const Cluster &cluster, BillingMode mode)
{
    double rate = 0;
    for (const ClassIndex nodeClass : kind.shape->reach->classes)
        rate = std::max(rate, rateOn(cluster.classes[nodeClass], kind, kind.shape->nominal, mode));
    return rate;
}

} // namespace corehour::engine
