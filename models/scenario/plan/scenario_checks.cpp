#include "models/scenario/plan/scenario_checks.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/host_list.h"
#include "models/core/quantity_text.h"
#include "models/scenario/finance/finance_checks.h"
#include "models/scenario/hardware/fabric_checks.h"
#include "models/scenario/hardware/node_layout.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/policy/allocation_checks.h"
#include "models/scenario/room/room_limits.h"
#include "models/scenario/storage/storage_checks.h"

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
        checkAllocations(m_scenario, m_log);
        checkFabrics(m_scenario, m_log);
        checkStorage(m_scenario, m_log);
        checkJobs();
        checkDemand();
        checkFinance(m_scenario, baseline, m_log);
        if (std::ranges::count(m_log.problems, Severity::Blocking, &Problem::severity) == 0)
            checkRoom(m_scenario, m_log);
        return std::move(m_log.problems);
    }

private:
    bool checkHostList(const std::string &hosts, std::string path)
    {
        const auto names = expandHostList(hosts);
        if (!names)
            m_log.block(std::move(path), names.error().cause);
        return names.has_value();
    }

    template <typename Item>
    void checkNamesDiffer(const std::vector<Item> &items, std::string_view listPath)
    {
        std::set<std::string> names;
        for (const Item &item : items) {
            if (!names.insert(item.name).second)
                m_log.block(fmt::format("{}.{}.name", listPath, item.id), userText("Another has this name."));
        }
    }

    void checkFields();
    void checkNodeTypes();
    void checkGroups();
    void checkPartitions();
    void checkAccess();
    void checkJobs();
    void checkDemand();

    const Scenario &m_scenario;
    ProblemLog m_log;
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
            m_log.block(path, valid.error().cause);
        if (at.member->refersTo.empty())
            return;
        const auto *single = std::get_if<std::string>(&value);
        for (const std::string &id : single ? Names{*single} : std::get<Names>(value)) {
            if (id.empty() && at.member->whenEmpty.empty())
                m_log.block(path, userText("Choose one."));
            else if (!id.empty() && !items.contains(joinPath(at.member->refersTo, id)))
                m_log.block(path, userText("“{}” no longer exists. Choose another.", id));
        }
    });
}

void Checker::checkNodeTypes()
{
    for (const NodeType &type : m_scenario.nodeTypes) {
        const std::string path = "nodeTypes." + type.id;
        if (type.schedulableCores() < 1)
            m_log.block(path + ".reservedCores", userText("This leaves no core for jobs."));
        if (type.schedulableMemoryMib() < 1)
            m_log.block(path + ".reservedMemory", userText("This leaves no memory for jobs."));
        if (type.idleWatts && type.busyWatts && *type.busyWatts < *type.idleWatts)
            m_log.block(path + ".busyWatts", userText("A busy node cannot draw less than an idle one."));
        if (nodesOfType(m_scenario, type.id) == 0)
            continue;
        m_log.needPower(type.idleWatts, path + ".idleWatts");
        m_log.needPower(type.busyWatts, path + ".busyWatts");
        for (const Gpu &gpu : type.gpus)
            m_log.needPower(gpu.watts, path + ".gpus." + gpu.id + ".watts");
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
            m_log.warn(path + ".partitions", userText("These nodes are in no partition, so they will stand idle."));
        if (const ServiceLife life = serviceLifeOf(group, m_scenario);
            group.count > 0 && life.from && !life.covers(*life.from))
            m_log.warn(path + ".inServiceFrom",
                       userText("These nodes retire before they enter service, so they run no job."));
        namesNeedChecking |= !group.hosts.empty();
        hostListsAreValid &= checkHostList(group.hosts, path + ".hosts");
    }
    if (nodes == 0) {
        m_log.block("groups", userText("The cluster has no nodes. Add some, or import a site's files."));
    } else if (hostListsAreValid && (namesNeedChecking || nodes > maxNodeCount)) {
        if (const auto layout = layOutNodes(m_scenario); !layout)
            m_log.block("groups", layout.error().cause);
    }
}

void Checker::checkPartitions()
{
    if (m_scenario.partitions.empty())
        m_log.block("partitions", userText("The cluster has no partition. Add one."));
    checkNamesDiffer(m_scenario.partitions, "partitions");
    bool hasDefault = false;
    for (const Partition &partition : m_scenario.partitions) {
        const std::string path = "partitions." + partition.id;
        if (partition.isDefault && std::exchange(hasDefault, true))
            m_log.block(path + ".default", userText("Only one partition can be the default."));
        if (partition.defaultTime && partition.maxTime && *partition.defaultTime > *partition.maxTime)
            m_log.warn(path + ".defaultTime", userText("This is longer than the longest job allowed."));
        const bool hasNodes = std::ranges::any_of(m_scenario.groups, [&partition](const NodeGroup &group) {
            return group.count > 0 && std::ranges::count(group.partitions, partition.id) > 0;
        });
        if (!hasNodes)
            m_log.warn(path + ".name",
                       userText("No node group is in this partition, so any job that is sent to it cannot run."));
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
            m_log.block(path, userText("The parent must be an account, not a user."));
        for (int depth = 0; parent != byId.end() && depth < maxTreeDepth; ++depth)
            parent = byId.find(parent->second->parent);
        if (parent != byId.end())
            m_log.block(path, userText("Its parents go round in a circle, or more than {} deep.", maxTreeDepth));
    }
    for (const Reservation &reservation : m_scenario.reservations)
        checkHostList(reservation.hosts, "reservations." + reservation.id + ".hosts");
    for (const TopologySwitch &entry : m_scenario.scheduling.topology)
        checkHostList(entry.hosts, "scheduling.topology." + entry.id + ".hosts");
}

void Checker::checkDemand()
{
    const Study &study = m_scenario.study;
    if (const std::optional<Date> &date = m_scenario.demand.judgedOn;
        date && (*date < replayDayOf(study) || *date >= study.endDay())) {
        m_log.block("demand.judgedOn", userText("Choose a day of the plan, from {} and before {}.",
                                                formatDay(replayDayOf(study)), formatDay(study.endDay())));
    }
    for (const NodeType &type : m_scenario.nodeTypes) {
        if (startOf(study.firstDay()) + type.leadTime >= startOf(study.endDay()))
            m_log.warn("nodeTypes." + type.id + ".leadTime",
                       userText("These nodes could not come before the plan ends, so a search buys none."));
    }
    if (const ScoreWeights &weights = m_scenario.tender.weights; weights.throughput + weights.wait + weights.cost == 0)
        m_log.block("tender.weights.cost", userText("At least one weight must be above zero."));
    for (const YearBudget &budget : m_scenario.search.yearlyBudgets) {
        if (budget.year < study.firstYear || budget.year >= study.endDay().year)
            m_log.block("search.yearlyBudgets." + budget.id + ".year",
                        userText("Choose a year of the plan, from {} to {}.", std::to_string(study.firstYear),
                                 std::to_string(study.endDay().year - 1)));
    }
}

void Checker::checkJobs()
{
    for (const GeneratedClass &jobs : m_scenario.generator.classes) {
        if (jobs.maxCores < jobs.minCores)
            m_log.block("generator.classes." + jobs.id + ".maxCores", userText("This is below the fewest cores."));
    }
    for (const JobClass &jobs : m_scenario.jobClasses) {
        if (jobs.maxCores && jobs.maxCores < jobs.minCores)
            m_log.warn("jobClasses." + jobs.id + ".maxCores", userText("This is below the fewest cores."));
    }
    const JobSelection &selection = m_scenario.selection;
    if (selection.from && selection.until && *selection.until < *selection.from)
        m_log.block("selection.until", userText("This is before the first day."));
}

} // namespace

std::vector<Problem> checkScenario(const Scenario &scenario, const Scenario &baseline)
{
    return Checker(scenario).run(baseline);
}

} // namespace corehour
