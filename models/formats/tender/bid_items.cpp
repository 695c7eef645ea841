#include "models/formats/tender/bid_items.h"

#include "models/core/strings.h"
#include "models/scenario/plan/empty_system.h"

namespace corehour {
namespace {

using Need = BidItem::Need;

/// What a speed of 1 stands for.
std::string referenceOf(const Scenario &baseline, bool hasGpus)
{
    const NodeType *reference = nullptr;
    int most = -1;
    for (const NodeGroup &group : baseline.groups) {
        if (const NodeType *type = findById(baseline.nodeTypes, group.type);
            type && type->gpus.empty() != hasGpus && group.count > most)
            std::tie(reference, most) = std::pair(type, group.count);
    }
    if (!reference)
        return "the buyer's reference";
    const std::string &model = hasGpus ? reference->gpus.front().name : reference->cpu;
    return fmt::format("one {} of “{}” counts as {}", hasGpus ? "GPU" : "core",
                       model.empty() ? nameOf(*reference) : model, reference->speed);
}

void addNodeItems(const std::string &id, const std::string &title, const Scenario &baseline,
                  std::vector<BidItem> &items)
{
    const bool hasGpus = id == bidNodeIds.back();
    const std::string count = "groups." + id + ".count";
    const auto add = [&](std::string_view label, std::string_view key, std::string hint, Need need = Need::Always) {
        items.push_back({fmt::format("{}: {}", title, label), fmt::format("nodeTypes.{}.{}", id, key), std::move(hint),
                         need, count});
    };
    items.push_back({title + ": Count", count, "Leave it empty if the bid has none", Need::Optional, count});
    add("Processor", "cpu", "Such as 2 x EPYC 9655", Need::Optional);
    add("Cores", "cores", "Per node");
    add("Memory", "memory", "Per node, in GB");
    if (hasGpus) {
        add("GPUs", "gpus.gpu.count", "Per node");
        add("GPU model", "gpus.gpu.name", "Such as H200");
        add("GPU power", "gpus.gpu.watts", "Of one busy GPU, in W");
    }
    add("Idle power", "idleWatts", "Per node, in W");
    add("Busy power", "busyWatts", "Per node, in W, with every core busy and any GPUs idle");
    add("Rack units", "rackUnits", "Per node");
    add("Warranty", "warranty", "In years");
    add("Price", "price", "Per node, without the interconnect", Need::Price);
    add("Speed", "speed",
        fmt::format("Of one {} on the buyer's benchmarks, where {}", hasGpus ? "GPU" : "core",
                    referenceOf(baseline, hasGpus)));
    for (const JobClass &jobClass : baseline.jobClasses) {
        if (jobClass.gpus != (hasGpus ? GpuUse::Without : GpuUse::With))
            add("Speed for " + nameOf(jobClass), "benchmarks." + jobClass.id + ".speed",
                "Only where it differs from the speed above", Need::Optional);
    }
}

void addFabricItems(std::vector<BidItem> &items)
{
    Names kinds;
    for (const Choice &choice : findMember(Fabric::describe(), "kind")->choices)
        kinds.emplace_back(choice.label.english());
    const auto add = [&items](const std::string &label, const std::string &key, std::string hint,
                              Need need = Need::Always) {
        items.push_back({"Interconnect: " + label, bidFabricPath + '.' + key, std::move(hint), need});
    };
    add("Kind", "kind", "One of: " + joined(kinds));
    add("Link speed", "linkGbps", "In Gb/s, if it is not the usual one for that kind", Need::Optional);
    add("Ports per switch", "switchPorts", "A split port counts as two");
    add("Blocking ratio", "blocking", "1 for none, 2 for 2:1");
    add("Switch power", "switchWatts", "Per switch, in W");
    add("Switch price", "switchPrice", "Per switch", Need::Price);
    add("Adapter price", "adapterPrice", "Per port in a node", Need::Price);
    add("Cable price", "cablePrice", "Per cable", Need::Price);
}

void addStorageItems(const Scenario &baseline, std::vector<BidItem> &items)
{
    const std::string tier = "storage." + emptySystemFor(baseline).storage.front().id + '.';
    const auto add = [&](const std::string &label, const std::string &key, std::string hint, Need need = Need::Always) {
        items.push_back(
            {"Storage: " + label, tier + key, std::move(hint), need, scratchOf(baseline) ? "" : tier + "capacityTb"});
    };
    add("Capacity", "capacityTb", "Usable, in TB", scratchOf(baseline) ? Need::Always : Need::Optional);
    add("Bandwidth", "bandwidth", "In GB/s");
    add("Power", "wattsPerTb", "In W per usable TB");
    add("Density", "tbPerRackUnit", "Usable TB per rack unit");
    add("Price", "pricePerTb", "Per usable TB", Need::Price);
}

} // namespace

std::vector<BidItem> bidItemsFor(const Scenario &baseline)
{
    std::vector<BidItem> items{
        {bidNameLabel, {}, "Each bid needs a name of its own"},
        {"Vendor", "bid.vendor", {}, Need::Optional},
        {bidCurrencyLabel, {}, "All prices must be in " + baseline.study.currency},
        {"Delivery", "bid.deliveredOn", "The day of the first jobs, as 2027-06-30"},
        {"Lump sum", "bid.lumpSum", "For the whole system. Leave the items' prices empty if you give one",
         Need::Optional},
        {"Support", bidSupportPath + ".price", "Per year, besides the warranty; 0 if there is none"},
    };
    addNodeItems(bidNodeIds[0], "Compute nodes", baseline, items);
    addNodeItems(bidNodeIds[1], "Large-memory nodes", baseline, items);
    addNodeItems(bidNodeIds[2], "GPU nodes", baseline, items);
    addFabricItems(items);
    addStorageItems(baseline, items);
    return items;
}

} // namespace corehour
