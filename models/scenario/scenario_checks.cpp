#include "models/scenario/scenario_checks.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/host_list.h"
#include "models/core/quantity_text.h"
#include "models/scenario/node_layout.h"
#include "models/scenario/purchases.h"
#include "models/scenario/totals.h"

#include <map>
#include <set>

namespace corehour {
namespace {

class Checker
{
public:
    explicit Checker(const Scenario &scenario)
        : m_scenario(scenario)
    {
    }

    std::vector<Problem> run(const Scenario &baseline) &&
    {
        checkFields();
        checkNodeTypes();
        checkGroups();
        checkPartitions();
        checkAccess();
        checkInfrastructure();
        checkGenerator();
        checkPrices(baseline);
        return std::move(m_problems);
    }

private:
    void block(std::string path, std::string text)
    {
        m_problems.push_back({Severity::Blocking, std::move(path), std::move(text)});
    }
    void warn(std::string path, std::string text)
    {
        m_problems.push_back({Severity::Warning, std::move(path), std::move(text)});
    }

    void needPower(const std::optional<double> &watts, std::string path)
    {
        if (!watts)
            warn(std::move(path), userText("Enter the power. Until then, energy cost is unknown."));
    }

    bool checkHostList(const std::string &hosts, std::string path)
    {
        const auto names = expandHostList(hosts);
        if (!names)
            block(std::move(path), names.error().cause);
        return names.has_value();
    }

    template <typename Item>
    void checkNamesDiffer(const std::vector<Item> &items, std::string_view listPath)
    {
        std::set<std::string> names;
        for (const Item &item : items) {
            if (!names.insert(item.name).second)
                block(fmt::format("{}.{}.name", listPath, item.id), userText("Another has this name."));
        }
    }

    void checkFields();
    void checkNodeTypes();
    void checkGroups();
    void checkPartitions();
    void checkAccess();
    void checkInfrastructure();
    void checkGenerator();
    void checkPrices(const Scenario &baseline);

    const Scenario &m_scenario;
    std::vector<Problem> m_problems;
};

std::set<std::string> topLevelItemPaths(RecordView scenario)
{
    std::set<std::string> paths;
    for (const Member &list : scenario.schema()) {
        for (std::size_t index = 0; list.type == MemberType::List && index < scenario.itemCount(list); ++index)
            paths.insert(joinPath(list.key, scenario.itemId(list, index)));
    }
    return paths;
}

void Checker::checkFields()
{
    const std::set<std::string> items = topLevelItemPaths(m_scenario);
    forEachValue(m_scenario, [&](const std::string &path, const Location &at) {
        const Value value = at.value();
        if (const Status valid = checkValue(*at.member, value); !valid)
            block(path, valid.error().cause);
        if (at.member->refersTo.empty())
            return;
        const auto *single = std::get_if<std::string>(&value);
        for (const std::string &id : single ? Names{*single} : std::get<Names>(value)) {
            if (id.empty() && at.member->whenEmpty.empty())
                block(path, userText("Choose one."));
            else if (!id.empty() && !items.contains(joinPath(at.member->refersTo, id)))
                block(path, userText("“{}” no longer exists. Choose another.", id));
        }
    });
}

void Checker::checkNodeTypes()
{
    for (const NodeType &type : m_scenario.nodeTypes) {
        const std::string path = "nodeTypes." + type.id;
        if (type.schedulableCores() < 1)
            block(path + ".reservedCores", userText("This leaves no core for jobs."));
        if (type.schedulableMemoryMib() < 1)
            block(path + ".reservedMemory", userText("This leaves no memory for jobs."));
        if (type.idleWatts && type.busyWatts && *type.busyWatts < *type.idleWatts)
            block(path + ".busyWatts", userText("A busy node cannot draw less than an idle one."));
        if (nodesOfType(m_scenario, type.id) == 0)
            continue;
        needPower(type.idleWatts, path + ".idleWatts");
        needPower(type.busyWatts, path + ".busyWatts");
        for (const Gpu &gpu : type.gpus)
            needPower(gpu.watts, path + ".gpus." + gpu.id + ".watts");
    }
}

void Checker::checkGroups()
{
    std::int64_t nodes = 0;
    bool namesNeedChecking = false;
    bool hostListsAreValid = true;
    for (const NodeGroup &group : m_scenario.groups) {
        const std::string path = "groups." + group.id;
        nodes += group.count;
        if (group.count > 0 && group.partitions.empty())
            warn(path + ".partitions", userText("These nodes are in no partition, so they will stand idle."));
        namesNeedChecking |= !group.hosts.empty();
        hostListsAreValid &= checkHostList(group.hosts, path + ".hosts");
    }
    if (nodes == 0) {
        block("groups", userText("The cluster has no nodes. Add some, or import a site's files."));
    } else if (hostListsAreValid && (namesNeedChecking || nodes > maxNodeCount)) {
        if (const auto layout = layOutNodes(m_scenario); !layout)
            block("groups", layout.error().cause);
    }
}

void Checker::checkPartitions()
{
    if (m_scenario.partitions.empty())
        block("partitions", userText("The cluster has no partition. Add one."));
    checkNamesDiffer(m_scenario.partitions, "partitions");
    bool hasDefault = false;
    for (const Partition &partition : m_scenario.partitions) {
        const std::string path = "partitions." + partition.id;
        if (partition.isDefault && std::exchange(hasDefault, true))
            block(path + ".default", userText("Only one partition can be the default."));
        if (partition.defaultTime && partition.maxTime && *partition.defaultTime > *partition.maxTime)
            warn(path + ".defaultTime", userText("This is longer than the longest job allowed."));
        const bool hasNodes = std::ranges::any_of(m_scenario.groups, [&partition](const NodeGroup &group) {
            return group.count > 0 && std::ranges::count(group.partitions, partition.id) > 0;
        });
        if (!hasNodes)
            warn(path + ".name", userText("No node group is in this partition, so its jobs cannot run."));
    }
}

void Checker::checkAccess()
{
    constexpr int maxTreeDepth = 100;
    checkNamesDiffer(m_scenario.qos, "qos");
    std::map<std::string_view, const Association *> byId;
    for (const Association &association : m_scenario.associations)
        byId.emplace(association.id, &association);
    for (const Association &association : m_scenario.associations) {
        const std::string path = "associations." + association.id + ".parent";
        auto parent = byId.find(association.parent);
        if (parent != byId.end() && parent->second->isUser)
            block(path, userText("The parent must be an account, not a user."));
        for (int depth = 0; parent != byId.end() && depth < maxTreeDepth; ++depth)
            parent = byId.find(parent->second->parent);
        if (parent != byId.end())
            block(path, userText("Its parents go round in a circle, or more than {} deep.", maxTreeDepth));
    }
    for (const Reservation &reservation : m_scenario.reservations)
        checkHostList(reservation.hosts, "reservations." + reservation.id + ".hosts");
    for (const TopologySwitch &entry : m_scenario.scheduling.topology)
        checkHostList(entry.hosts, "scheduling.topology." + entry.id + ".hosts");
}

void Checker::checkInfrastructure()
{
    for (const Fabric &fabric : m_scenario.fabrics) {
        const std::string path = "fabrics." + fabric.id;
        const auto tree = sizeFabric(m_scenario, fabric);
        if (!tree)
            block(path + ".switchPorts", tree.error().cause);
        else if (tree->switches() == 0)
            warn(path + ".name", userText("No node group uses this interconnect."));
        else
            needPower(fabric.switchWatts, path + ".switchWatts");
    }
    for (const StorageTier &tier : m_scenario.storage) {
        const std::string path = "storage." + tier.id;
        if (tier.capacityTb > 0)
            needPower(tier.wattsPerTb, path + ".wattsPerTb");
        if (const auto fill = tier.steadyFillTb(); fill && *fill > tier.capacityTb) {
            warn(path + ".purgeAge", userText("At this age the tier must hold {} TB, but it has {} TB.",
                                              formatSignificant(*fill), formatSignificant(tier.capacityTb)));
        } else if (!fill && tier.keptPerDayTb > 0) {
            warn(path + ".purgeAge", userText("With no purge the tier fills in {} days from empty.",
                                              formatFixed(tier.capacityTb / tier.keptPerDayTb, 0)));
        }
    }
}

void Checker::checkGenerator()
{
    for (const GeneratedClass &jobs : m_scenario.generator.classes) {
        if (jobs.maxCores < jobs.minCores)
            block("generator.classes." + jobs.id + ".maxCores", userText("This is below the fewest cores."));
    }
    const JobSelection &selection = m_scenario.selection;
    if (selection.from && selection.until && *selection.until < *selection.from)
        block("selection.until", userText("This is before the first day."));
}

void Checker::checkPrices(const Scenario &baseline)
{
    for (const Purchase &purchase : purchasesOf(m_scenario, baseline)) {
        if (!purchase.unitPrice)
            warn(purchase.pricePath, userText("Enter the price. Until then, the cost of this design is unknown."));
        else if (!purchase.total())
            block(purchase.pricePath, userText("The purchase comes to more than can be counted."));
        else if (!purchase.priceDate && isWithin(purchase.pricePath, "nodeTypes"))
            warn(purchase.pricePath + "Date", userText("Enter the date of the quote, so that readers can judge it."));
    }
}

} // namespace

std::vector<Problem> checkScenario(const Scenario &scenario, const Scenario &baseline)
{
    return Checker(scenario).run(baseline);
}

} // namespace corehour
