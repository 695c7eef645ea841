#include "models/project/deliveries.h"

#include "models/core/field_path.h"
#include "models/core/host_list.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/node_layout.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/provenance.h"

#include <map>
#include <unordered_set>

namespace corehour {
namespace {

/// Nodes that one design plans to buy.
struct Order {
    std::string optionId;
    NodeGroup group;
    NodeType type;
    int nodes = 0;
    bool isOfBid = false;
};

/// The baseline's first, then those of the approved option, and within a design by date.
std::vector<Order> ordersIn(const Plan &plan)
{
    std::vector<Order> orders;
    for (const Design &design : resolveAll(plan)) {
        for (const NodeGroup &group : design.scenario.groups) {
            const NodeGroup *inBaseline = design.scenario.isBid ? nullptr : findById(plan.baseline.groups, group.id);
            const bool isToBuy = design.id == baselineId && !group.owned;
            const int nodes = group.count - (inBaseline && !isToBuy ? inBaseline->count : 0);
            if (const NodeType *type = findById(design.scenario.nodeTypes, group.type); type && nodes > 0)
                orders.push_back({design.id, group, *type, nodes, design.scenario.isBid});
        }
    }
    std::ranges::stable_sort(orders, {}, [&plan](const Order &order) {
        const bool isApproved = plan.approval && plan.approval->optionId == order.optionId;
        return std::tuple(order.optionId != baselineId, !isApproved, order.optionId, order.group.inServiceFrom);
    });
    return orders;
}

/// Slurm is given somewhat less memory than a vendor quotes, and may count threads.
bool isAsOrdered(const NodeType &delivered, const NodeType &ordered)
{
    constexpr Mebibytes tenth = 10;
    return delivered.cores / delivered.threadsPerCore == ordered.cores / ordered.threadsPerCore
           && delivered.gpuCount() == ordered.gpuCount()
           && std::abs(delivered.memoryMib - ordered.memoryMib) <= ordered.memoryMib / tenth;
}

/// What Slurm says of the hardware, with all else from the order.
NodeType asDelivered(NodeType ordered, const NodeType &imported)
{
    ordered.id = imported.id;
    ordered.cores = imported.cores;
    ordered.threadsPerCore = imported.threadsPerCore;
    ordered.reservedCores = imported.reservedCores;
    ordered.memoryMib = imported.memoryMib;
    ordered.reservedMemoryMib = imported.reservedMemoryMib;
    if (ordered.gpus.size() == 1 && imported.gpus.size() == 1)
        ordered.gpus.front().name = imported.gpus.front().name;
    else
        ordered.gpus = imported.gpus;
    return ordered;
}

std::string arrivalPathOf(const NodeGroup &group)
{
    return "groups." + group.id + ".inServiceFrom";
}

class Matcher
{
public:
    Matcher(Plan &plan, const Plan &before)
        : m_plan(plan)
        , m_before(before.baseline)
        , m_orders(ordersIn(before))
    {
        const Names names = layOutNodes(m_before).value_or(NodeLayout()).names;
        m_knownHosts.insert(names.begin(), names.end());
    }

    Names run() &&
    {
        for (const NodeGroup &group : std::vector(m_plan.baseline.groups)) {
            if (group.owned && group.listedAs == ListedState::Up)
                match(group);
        }
        return std::move(m_notes);
    }

private:
    NodeGroup &groupCalled(const std::string &id)
    {
        return *std::ranges::find(m_plan.baseline.groups, id, &NodeGroup::id);
    }

    void match(const NodeGroup &imported)
    {
        const NodeGroup *former = findById(m_before.groups, imported.id);
        const NodeType type = typeOf(imported, m_plan.baseline);
        Names hosts = expandHostList(imported.hosts).value_or(Names());
        const auto fresh = std::ranges::stable_partition(
            hosts, [this](const std::string &host) { return m_knownHosts.contains(host); });
        const int gained = std::min(static_cast<int>(fresh.size()), imported.count - (former ? former->count : 0));
        const auto isOpen = [&type](const Order &order) { return order.nodes > 0 && isAsOrdered(type, order.type); };
        const auto first = std::ranges::find_if(m_orders, isOpen);
        if (gained <= 0 || first == m_orders.end())
            return;

        // The baseline's orders are in every option, so the options' own get only what is left after them.
        std::map<std::string, int> taken;
        int matched = 0;
        for (Order &order : m_orders) {
            const int ofBaseline = order.optionId == baselineId ? 0 : taken[baselineId];
            const int nodes = isOpen(order) ? std::min(order.nodes, gained - ofBaseline - taken[order.optionId]) : 0;
            taken[order.optionId] += nodes;
            if (const int unmatched = std::min(nodes, gained - matched); unmatched > 0) {
                setApart(imported.id, hosts, unmatched, order);
                matched += unmatched;
            }
            if (nodes > 0)
                reduce(order, nodes);
        }
        if (!former && groupCalled(imported.id).count == 0)
            std::erase_if(m_plan.baseline.groups,
                          [&imported](const NodeGroup &group) { return group.id == imported.id; });
    }

    /// Takes the last of the hosts out of the imported group.
    void setApart(const std::string &importedId, Names &hosts, int nodes, const Order &order)
    {
        NodeGroup group = groupCalled(importedId);
        group.count = nodes;
        group.hosts = compressHostList(std::span(hosts).last(nodes));
        hosts.resize(hosts.size() - nodes);
        groupCalled(importedId).count -= nodes;
        groupCalled(importedId).hosts = compressHostList(hosts);

        const bool hasOwnDates = !findById(m_before.groups, order.group.id) || !order.group.owned;
        group.name = userText("{}, delivered", nameOf(order.group));
        group.inServiceFrom = std::max(order.group.inServiceFrom.value_or(Date()), m_before.study.firstDay());
        group.retiresOn = hasOwnDates ? order.group.retiresOn : std::nullopt;
        group.yearsAfterWarranty = order.group.yearsAfterWarranty;
        group.isRefreshed = order.group.isRefreshed;
        group.standsInForGpus = order.group.standsInForGpus;
        group.owner = order.group.owner;
        if (findById(m_plan.baseline.fundingSources, order.group.fundingSource))
            group.fundingSource = order.group.fundingSource;
        if (findById(m_plan.baseline.fabrics, order.group.fabric))
            group.fabric = order.group.fabric;
        if (!findById(m_before.nodeTypes, group.type)) {
            NodeType &type = *std::ranges::find(m_plan.baseline.nodeTypes, group.type, &NodeType::id);
            type = asDelivered(order.type, type);
            std::erase_if(type.benchmarks, [this](const Benchmark &each) {
                return !findById(m_plan.baseline.jobClasses, each.jobClass);
            });
        }
        const std::string path = *addItem(m_plan, baselineId, "groups", group.name);
        group.id = lastPathPart(path);
        groupCalled(group.id) = group;
        m_plan.sources.push_back(
            {Basis::Assumed,
             userText("The planned day, until a history shows when these nodes ran their first job."),
             {arrivalPathOf(group)}});
        m_notes.push_back(userPlural("{} new node is the planned purchase “{}”, so no option buys it again.",
                                     "{} new nodes are the planned purchase “{}”, so no option buys them again.", nodes,
                                     nameOf(order.group)));
    }

    void reduce(Order &order, int nodes)
    {
        order.nodes -= nodes;
        const Scenario scenario = resolve(m_plan, order.optionId).scenario;
        const NodeGroup *group = findById(scenario.groups, order.group.id);
        if (!group || order.isOfBid)
            return;
        const std::string path = "groups." + group->id;
        const bool isAdded = !findById(m_plan.baseline.groups, group->id);
        std::ignore = isAdded && order.nodes == 0 ? removeItem(m_plan, order.optionId, path)
                                                  : setValue(m_plan, order.optionId, path + ".count",
                                                             std::int64_t{std::max(group->count - nodes, 0)});
    }

    Plan &m_plan;
    const Scenario &m_before;
    std::vector<Order> m_orders;
    std::unordered_set<std::string> m_knownHosts;
    Names m_notes;
};

std::optional<Seconds> firstStartOn(const NodeGroup &group, const Workload &jobs)
{
    const Names names = expandHostList(group.hosts).value_or(Names());
    const std::unordered_set<std::string> own(names.begin(), names.end());
    std::vector<std::optional<bool>> namesOwn(jobs.hostLists.size());
    std::optional<Seconds> first;
    for (JobIndex job = 0;
         job < jobs.size() && jobs.jobs.submit[job] < first.value_or(std::numeric_limits<Seconds>::max()); ++job) {
        std::optional<bool> &ranThere = namesOwn[jobs.jobs.hosts[job]];
        if (!ranThere)
            ranThere = std::ranges::any_of(expandHostList(jobs.hostLists[jobs.jobs.hosts[job]]).value_or(Names()),
                                           [&own](const std::string &host) { return own.contains(host); });
        if (*ranThere && jobs.hasRecordedStart(job)) {
            const Seconds start = jobs.jobs.submit[job] + *jobs.jobs.recordedWait[job];
            first = std::min(first.value_or(start), start);
        }
    }
    return first;
}

} // namespace

Names matchDeliveries(Plan &plan, const Plan &before)
{
    return Matcher(plan, before).run();
}

void dateDeliveries(Plan &plan, const Workload &jobs)
{
    for (NodeGroup &group : plan.baseline.groups) {
        const Source *source = sourceOf(plan, baselineId, arrivalPathOf(group));
        if (!source || source->basis != Basis::Assumed || !group.owned || group.hosts.empty())
            continue;
        if (const auto first = firstStartOn(group, jobs)) {
            group.inServiceFrom = dateOf(*first);
            forgetSources(plan, arrivalPathOf(group));
            plan.sources.push_back(
                {Basis::Measured, userText("The day of the first job on these nodes."), {arrivalPathOf(group)}});
        }
    }
}

} // namespace corehour
