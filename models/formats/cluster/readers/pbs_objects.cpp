#include "models/formats/cluster/readers/pbs_objects.h"

#include "models/core/strings.h"
#include "models/formats/cluster/key_values.h"
#include "models/formats/cluster/other_scheduler.h"
#include "models/formats/cluster/readers/host_listing.h"
#include "models/formats/slurm/slurm_values.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

struct PbsHost {
    const Entry *first = nullptr;
    std::int64_t cpus = 0;
    std::int64_t gpus = 0;
    Mebibytes memoryMib = 0;
    std::set<std::string> features;
    bool isUp = false;
};

/// The first of these attributes that has a value. PBS's own name comes before Torque's.
std::string_view firstValueOf(const Entry &object, std::initializer_list<std::string_view> keys)
{
    for (const std::string_view key : keys) {
        if (!object.value(key).empty())
            return object.value(key);
    }
    return {};
}

/// Torque gives it among all that the node last reported.
std::string memoryTextOf(const Entry &node)
{
    for (const std::string &item : splitList(node.value("status"))) {
        if (Setting setting = settingOf(item); setting.key == "physmem")
            return std::move(setting.value);
    }
    return std::string(node.value("resources_available.mem"));
}

/// Without a prefix, PBS counts bytes.
std::optional<Mebibytes> parsePbsMemory(std::string_view text)
{
    const auto bytes = parseNumber<std::uint64_t>(text.substr(0, text.size() - (text.ends_with('b') ? 1 : 0)));
    return bytes ? std::optional(static_cast<Mebibytes>(*bytes >> 20U)) : parseSlurmMemory(text);
}

Status addAmount(const Entry &node, std::string_view text, std::optional<std::int64_t> amount, std::int64_t &total)
{
    // With "@name", a vnode only points to another's resource.
    if (text.empty() || text.starts_with('@'))
        return {};
    if (!amount)
        return tl::unexpected(
            node.error(userText("The node {:.60} has the amount “{:.60}”, which cannot be read.", node.name, text)));
    total += *amount;
    return {};
}

Status addVnode(const Entry &node, PbsHost &host)
{
    for (const char *key : {"properties", "resources_available.Qlist"}) {
        for (std::string &name : splitList(node.value(key)))
            host.features.insert(std::move(name));
    }
    if (!node.value("queue").empty())
        host.features.insert(fmt::format("{}{}", queueFeaturePrefix, node.value("queue")));
    host.isUp |= std::ranges::none_of(splitList(node.value("state")), [](const std::string &state) {
        return isOneOf(state, "down offline state-unknown stale unresolvable");
    });
    const std::string_view cpus = firstValueOf(node, {"resources_available.ncpus", "np"});
    const std::string_view gpus = firstValueOf(node, {"resources_available.ngpus", "gpus"});
    const std::string memory = memoryTextOf(node);
    return addAmount(node, cpus, parseSlurmCount(cpus), host.cpus)
        .and_then([&] { return addAmount(node, gpus, parseSlurmCount(gpus), host.gpus); })
        .and_then([&] { return addAmount(node, memory, parsePbsMemory(memory), host.memoryMib); });
}

Status addPbsNodes(std::span<const Entry> nodes, Records &records)
{
    std::map<std::string, PbsHost> hosts;
    for (const Entry &node : nodes) {
        // The vnodes of a host are named as n1[0].
        PbsHost &host = hosts.try_emplace(node.name.substr(0, node.name.find('[')), PbsHost{&node}).first->second;
        if (Status added = addVnode(node, host); !added)
            return added;
    }
    std::vector<Entry> entries;
    entries.reserve(hosts.size());
    for (const auto &[name, host] : hosts) {
        entries.push_back({Subject::Node,
                           Source::Listing,
                           name,
                           host.first->file,
                           host.first->line,
                           {{"CPUs", std::to_string(host.cpus)},
                            {"RealMemory", host.memoryMib > 0 ? std::to_string(host.memoryMib) : ""},
                            {"Gres", fmt::format("gpu:{}", host.gpus)},
                            {"Features", joined(Names(host.features.begin(), host.features.end()), ",")},
                            {"State", host.isUp ? "UP" : "DOWN"}}});
    }
    return addHosts(std::move(entries), records);
}

bool isRoutingQueue(const Entry &queue)
{
    return lowerCased(queue.value("queue_type")).starts_with('r');
}

/// Jobs pass through a routing queue to the first of its destinations that takes them.
std::string defaultQueueOf(const PbsObjects &objects)
{
    const std::string_view name = objects.server.value("default_queue");
    const auto queue = std::ranges::find(objects.queues, name, &Entry::name);
    const Names destinations = queue == objects.queues.end() ? Names() : splitList(queue->value("route_destinations"));
    return destinations.empty() ? std::string(name) : destinations.front().substr(0, destinations.front().find('@'));
}

Entry partitionOfQueue(const Entry &queue, const Entry &server)
{
    Entry partition{Subject::Partition, Source::Configuration, queue.name, queue.file, queue.line};
    for (const auto &[attribute, key] : {std::pair{"resources_max.walltime", "MaxTime"},
                                         {"resources_default.walltime", "DefaultTime"},
                                         {"resources_max.nodect", "MaxNodes"}}) {
        const std::string value((queue.find(attribute) ? queue : server).value(attribute));
        // A bare number is seconds to PBS, and minutes to Slurm.
        const bool isSeconds = std::string_view(key).ends_with("Time") && parseNumber<std::int64_t>(value);
        partition.set({key, isSeconds ? "0:" + value : value});
    }
    const std::string_view needs = firstValueOf(queue, {"default_chunk.Qlist", "resources_default.neednodes"});
    partition.set({"NeededFeatures", joined(splitList(needs, ':'), ",")});
    // The others are listed as not modelled, by their own names.
    for (const Setting &setting : queue.settings) {
        const bool isKnown =
            isOneOf(setting.key, "queue_type resources_max.walltime resources_default.walltime "
                                 "resources_max.nodect default_chunk.Qlist resources_default.neednodes comment");
        if (!isKnown && !(isOneOf(setting.key, "enabled started") && isOneOf(setting.value, "True")))
            partition.set({isOneOf(setting.key, "Priority") ? "queue_priority" : setting.key, setting.value});
    }
    return partition;
}

} // namespace

Result<Records> recordsOf(const PbsObjects &objects)
{
    Records records;
    records.setOtherScheduler({"PBS"});
    const std::string defaultQueue = defaultQueueOf(objects);
    for (const Entry &queue : objects.queues) {
        Entry partition = partitionOfQueue(queue, objects.server);
        partition.set({"Default", queue.name == defaultQueue ? "YES" : "NO"});
        if (const Status added = isRoutingQueue(queue) ? Status() : records.add(std::move(partition)); !added)
            return failureOf(added);
    }
    return addPbsNodes(objects.nodes, records).map([&records] { return std::move(records); });
}

} // namespace corehour::cluster
