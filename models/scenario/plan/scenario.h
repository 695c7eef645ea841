#pragma once

#include "models/core/hasher.h"
#include "models/scenario/demand/demand.h"
#include "models/scenario/demand/job_class.h"
#include "models/scenario/demand/workload_recipe.h"
#include "models/scenario/finance/finance.h"
#include "models/scenario/hardware/fabric.h"
#include "models/scenario/hardware/hardware.h"
#include "models/scenario/plan/report_settings.h"
#include "models/scenario/plan/search_brief.h"
#include "models/scenario/plan/study.h"
#include "models/scenario/plan/tender.h"
#include "models/scenario/policy/access.h"
#include "models/scenario/policy/allocation.h"
#include "models/scenario/policy/inferred.h"
#include "models/scenario/policy/partition.h"
#include "models/scenario/policy/scheduling.h"
#include "models/scenario/room/facility.h"
#include "models/scenario/storage/storage.h"

#include <algorithm>

namespace corehour {

/// One design of a cluster, with its policy and its prices.
struct Scenario {
    Study study;
    std::vector<NodeType> nodeTypes;
    std::vector<NodeGroup> groups;
    std::vector<Partition> partitions;
    Scheduling scheduling;
    std::vector<Qos> qos;
    std::vector<Association> associations;
    std::vector<Reservation> reservations;
    Inferred inferred;
    std::vector<Allocation> allocations;
    std::vector<Fabric> fabrics;
    std::vector<StorageTier> storage;
    std::vector<ServiceNode> serviceNodes;
    Facility facility;
    Finance finance;
    std::vector<FundingSource> fundingSources;
    std::vector<JobClass> jobClasses;
    WorkloadRecipe generator;
    JobSelection selection;
    Demand demand;
    SearchBrief search;
    Tender tender;
    BidTerms bid;
    ReportSettings report;
    /// A whole system, which uses none of the baseline's hardware. It is not stored: resolve() sets it.
    bool isBid = false;

    static const Schema &describe();
    bool operator==(const Scenario &) const = default;
};

/// A hash of all that can change how a given workload is scheduled.
Hash scheduleInputsHash(const Scenario &scenario);

template <typename Item>
const Item *findById(const std::vector<Item> &items, std::string_view id)
{
    const auto item = std::ranges::find(items, id, &Item::id);
    return item == items.end() ? nullptr : &*item;
}

/// What to call an item of any list.
template <typename Item>
const std::string &nameOf(const Item &item)
{
    return item.name.empty() ? item.id : item.name;
}

} // namespace corehour
