#include "models/formats/cluster/readers/sinfo_rows.h"

#include "models/core/strings.h"

namespace corehour::cluster {
namespace {

constexpr std::string_view sinfoColumns =
    "PARTITION AVAIL TIMELIMIT DEFAULTTIME JOB_SIZE ROOT OVERSUBS OVERSUBSCRIBE SHARE GROUPS NODES NODES(A/I) "
    "NODES(A/I/O/T) STATE NODELIST HOSTNAMES NODE_ADDR CPUS CPUS(A/I/O/T) S:C:T SOCKETS CORES THREADS MEMORY "
    "FREE_MEM ALLOCMEM CPU_LOAD TMP_DISK WEIGHT AVAIL_FE AVAIL_FEATURES ACTIVE_FEATURES FEATURES GRES GRES_USED "
    "REASON RESERVATION PRIO_TIER PRIO_JOB_FACTOR PREEMPT_MODE MAX_CPUS_PER_NODE ALLOCNODES VERSION CLUSTER";

/// sinfo cuts a heading to the width of its column.
bool isHeading(std::string_view column, std::string_view heading)
{
    constexpr std::size_t leastLength = 7;
    return equalsIgnoringCase(column, heading.substr(0, std::max(column.size(), leastLength)));
}

void addNodeSetting(std::string_view column, const Cell &cell, Entry &nodes)
{
    // A row that sums up unlike nodes gives the least value, with a plus.
    const bool isLeast = cell.text.ends_with('+');
    const std::string value = cell.text.substr(0, cell.text.size() - (isLeast ? 1 : 0));
    if (isHeading(column, "CPUS")) {
        nodes.set({"CPUs", value, isLeast});
    } else if (isHeading(column, "MEMORY")) {
        nodes.set({"RealMemory", value, isLeast || cell.fillsColumn});
    } else if (isHeading(column, "GRES")) {
        nodes.set({"Gres", cell.text, cell.fillsColumn});
    } else if (isHeading(column, "AVAIL_FEATURES") || isHeading(column, "FEATURES")) {
        nodes.set({"Features", cell.text, cell.fillsColumn});
    } else if (isHeading(column, "STATE")) {
        nodes.set({"State", value});
    } else if (isHeading(column, "NODES")) {
        nodes.set({"NodeCount", value});
    } else if (cell.text.find('+') != std::string::npos) {
        return;
    } else if (const auto parts = split(value, ':'); isHeading(column, "S:C:T") && parts.size() == 3) {
        nodes.set({"Sockets", std::string(parts[0])});
        nodes.set({"CoresPerSocket", std::string(parts[1])});
        nodes.set({"ThreadsPerCore", std::string(parts[2])});
    }
    for (const auto &[heading, key] : {std::pair{"WEIGHT", "Weight"},
                                       {"SOCKETS", "Sockets"},
                                       {"CORES", "CoresPerSocket"},
                                       {"THREADS", "ThreadsPerCore"}}) {
        if (isHeading(column, heading))
            nodes.set({key, value});
    }
}

void addPartitionSetting(std::string_view column, std::string value, Entry &partition)
{
    // What is cut from a long time limit is its last zeros.
    if (value.ends_with(':'))
        value.pop_back();
    if (isHeading(column, "JOB_SIZE"))
        partition.set({"MaxNodes", value.substr(value.find('-') + 1)});
    if (isHeading(column, "OVERSUBSCRIBE"))
        partition.set({"OverSubscribe", value.starts_with("EXCL") ? "EXCLUSIVE" : value});
    for (const auto &[heading, key] : {std::pair{"TIMELIMIT", "MaxTime"},
                                       {"DEFAULTTIME", "DefaultTime"},
                                       {"AVAIL", "State"},
                                       {"GROUPS", "AllowGroups"},
                                       {"PRIO_TIER", "PriorityTier"},
                                       {"PRIO_JOB_FACTOR", "PriorityJobFactor"}}) {
        if (isHeading(column, heading))
            partition.set({key, value});
    }
}

std::optional<std::size_t> hostColumn(const TableLayout &layout)
{
    const auto list = layout.find("NODELIST");
    return list ? list : layout.find("HOSTNAMES");
}

} // namespace

bool isSinfoHeader(const TableLayout &layout)
{
    return layout.columns().size() > 1 && (hostColumn(layout) || layout.find("PARTITION"))
           && layout.hasMostly(sinfoColumns);
}

Status SinfoRows::operator()(const TableLayout &layout, const std::vector<Cell> &cells, Entry place, Records &records)
{
    const auto hosts = hostColumn(layout);
    if (!hosts)
        return tl::unexpected(place.error(userText("The table does not name its nodes. Add NodeList, or %N, to "
                                                   "sinfo's format.")));
    const auto partitionColumn = layout.find("PARTITION");
    const auto isCut = [](const Cell &cell) {
        return cell.touchesNext && !cell.text.ends_with(']') && !cell.text.ends_with('*');
    };
    if (isCut(cells[*hosts]) || (partitionColumn && isCut(cells[*partitionColumn])))
        return tl::unexpected(place.error(userText("A name fills its column and may be cut short. Give sinfo's "
                                                   "columns more width, or a separator as in -o '%N|%P|%c|%m|%G'.")));

    Entry nodes = place;
    nodes.subject = Subject::Node;
    nodes.name = cells[*hosts].text;
    Entry partition = std::move(place);
    partition.subject = Subject::Partition;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        addNodeSetting(layout.columns()[column], cells[column], nodes);
        addPartitionSetting(layout.columns()[column], cells[column].text, partition);
    }
    if (partitionColumn) {
        partition.name = cells[*partitionColumn].text;
        if (partition.name.ends_with('*')) {
            partition.name.pop_back();
            partition.set({"Default", "YES"});
        }
        nodes.set({"Partitions", partition.name});
    }
    const bool isNew = !partition.name.empty() && m_partitions.insert(partition.name).second;
    const Status added = isNew ? records.add(std::move(partition)) : Status();
    const bool hasNoNodes = nodes.name.empty() && (!nodes.find("NodeCount") || nodes.value("NodeCount") == "0");
    return added && !hasNoNodes ? records.add(std::move(nodes)) : added;
}

} // namespace corehour::cluster
