#include "models/analysis/cost/capacity_years.h"

#include "models/scenario/hardware/node_batches.h"

#include <span>

namespace corehour {
namespace {

void add(const NodeBatch &batch, NodeCapacity &capacity)
{
    const std::int64_t nodes = batch.count;
    capacity.nodes += nodes;
    capacity.cores += nodes * batch.type->schedulableCores();
    capacity.gpus += nodes * batch.type->gpuCount();
}

CapacityYear capacityOn(Date date, std::span<const NodeBatch> batches)
{
    CapacityYear capacity;
    for (const NodeBatch &batch : batches) {
        if (!batch.servesOn(date))
            continue;
        add(batch, capacity.all);
        if (date < batch.warrantyEnd())
            add(batch, capacity.underWarranty);
        if (!batch.isBought)
            add(batch, capacity.owned);
    }
    return capacity;
}

void addEvents(const NodeBatch &batch, const Study &study, std::vector<NodeEvent> &events)
{
    const auto note = [&](Date date, NodeEvent::Kind kind) {
        if (date >= study.firstDay() && date < study.endDay())
            add(batch, events.emplace_back(NodeEvent{date, kind, batch.group->id}).size);
    };
    if (batch.isBought || batch.from > study.firstDay())
        note(batch.from, batch.isBought ? NodeEvent::Kind::Bought : NodeEvent::Kind::Arrive);
    if (batch.servesOn(batch.warrantyEnd()) && batch.warrantyEnd() > batch.from)
        note(batch.warrantyEnd(), NodeEvent::Kind::WarrantyEnds);
    if (batch.until)
        note(*batch.until, NodeEvent::Kind::Retire);
}

} // namespace

CapacityPlan capacityPlanOf(const Scenario &scenario, const Scenario &baseline)
{
    const std::vector<NodeBatch> batches = nodeBatchesOf(scenario, baseline);
    CapacityPlan plan;
    for (int index = 0; index < scenario.study.years; ++index)
        plan.years.push_back(capacityOn(yearsAfter(scenario.study.firstDay(), index), batches));
    for (const NodeBatch &batch : batches)
        addEvents(batch, scenario.study, plan.events);
    std::ranges::stable_sort(plan.events, {}, [](const NodeEvent &event) { return std::pair(event.date, event.kind); });
    return plan;
}

} // namespace corehour
