#include "models/scenario/fabric.h"

#include "models/core/describe.h"

#include <array>

namespace corehour {
namespace {

struct KindDefaults {
    Choice choice;
    double gbps = 0;
    double latencyUs = 0;
};

/// In the order of FabricKind. The latencies of EDR and RoCE are measured, and the others assumed.
constexpr std::array kinds{
    KindDefaults{{"ethernet", "Ethernet"}, 25, 15},   KindDefaults{{"roce", "Ethernet with RoCE"}, 25, 2.06},
    KindDefaults{{"qdr", "InfiniBand QDR"}, 40, 1.3}, KindDefaults{{"fdr", "InfiniBand FDR"}, 56, 1.1},
    KindDefaults{{"edr", "InfiniBand EDR"}, 100, 1},  KindDefaults{{"hdr100", "InfiniBand HDR100"}, 100, 1},
    KindDefaults{{"hdr", "InfiniBand HDR"}, 200, 1},  KindDefaults{{"ndr", "InfiniBand NDR"}, 400, 1},
    KindDefaults{{"xdr", "InfiniBand XDR"}, 800, 1},  KindDefaults{{"omniPath", "Omni-Path"}, 100, 1},
    KindDefaults{{"slingshot", "Slingshot"}, 200, 2},
};

std::vector<Choice> kindChoices()
{
    std::vector<Choice> choices(kinds.size());
    std::ranges::transform(kinds, choices.begin(), &KindDefaults::choice);
    return choices;
}

} // namespace

double Fabric::gbps() const
{
    return linkGbps.value_or(kinds.at(static_cast<std::size_t>(kind)).gbps);
}

double Fabric::latencyUs() const
{
    return linkLatencyUs.value_or(kinds.at(static_cast<std::size_t>(kind)).latencyUs);
}

const Schema &Fabric::describe()
{
    static const Schema schema{
        member<&Fabric::name>({.key = "name",
                               .label = "Name",
                               .help = "What tables and the report call it.",
                               .changesSchedule = false,
                               .column = true}),
        member<&Fabric::kind>({.key = "kind",
                               .label = "Kind",
                               .help = "Gives the link speed and latency. An option that changes it buys all anew.",
                               .choices = kindChoices(),
                               .column = true}),
        member<&Fabric::linkGbps>({.key = "linkGbps",
                                   .label = "Link speed",
                                   .help = "Of one link. An option that changes it buys the whole interconnect anew.",
                                   .unit = "Gb/s",
                                   .min = 0.1,
                                   .max = 1e5,
                                   .whenEmpty = "that of its kind",
                                   .column = true}),
        member<&Fabric::topology>({.key = "topology",
                                   .label = "Topology",
                                   .help = "A tree has as few levels as its nodes need. Islands are switches with no "
                                           "links between them, so a job stays on one.",
                                   .choices = {{"fatTree", "Fat tree, up to 3 levels"},
                                               {"twoLevels", "Fat tree, up to 2 levels"},
                                               {"singleSwitch", "Single switch"},
                                               {"islands", "Islands"},
                                               {"dragonfly", "Dragonfly"}},
                                   .column = true}),
        member<&Fabric::switchPorts>({.key = "switchPorts",
                                      .label = "Ports per switch",
                                      .help = "The same switch is used throughout. A split port counts as two.",
                                      .min = 4,
                                      .max = 4096,
                                      .column = true}),
        member<&Fabric::blocking>(
            {.key = "blocking",
             .label = "Blocking ratio",
             .help = "Node links for each link out of a leaf switch or a dragonfly's group; 1 is non-blocking.",
             .min = 1,
             .max = 100,
             .column = true}),
        member<&Fabric::switchPrice>({.key = "switchPrice",
                                      .label = "Switch price",
                                      .help = "Of one switch, without cables.",
                                      .whenEmpty = "unknown",
                                      .changesSchedule = false}),
        member<&Fabric::adapterPrice>({.key = "adapterPrice",
                                       .label = "Adapter price",
                                       .help = "Of one port in a node; 0 where the node's price includes it.",
                                       .whenEmpty = "unknown",
                                       .changesSchedule = false}),
        member<&Fabric::cablePrice>({.key = "cablePrice",
                                     .label = "Cable price",
                                     .help = "The mean of those to nodes and between switches, with transceivers.",
                                     .whenEmpty = "unknown",
                                     .changesSchedule = false}),
        member<&Fabric::switchWatts>({.key = "switchWatts",
                                      .label = "Switch power",
                                      .help = "Drawn by each switch, day and night.",
                                      .unit = "W",
                                      .max = 1e6,
                                      .whenEmpty = "unknown",
                                      .changesSchedule = false}),
        member<&Fabric::priceDate>({.key = "priceDate",
                                    .label = "Prices as of",
                                    .help = "The date of the quote.",
                                    .whenEmpty = "undated",
                                    .changesSchedule = false,
                                    .advanced = true}),
        member<&Fabric::adapterWatts>({.key = "adapterWatts",
                                       .label = "Adapter power",
                                       .help = "Of one port in a node; 0 where the node's power includes it.",
                                       .unit = "W",
                                       .max = 1000,
                                       .changesSchedule = false,
                                       .advanced = true}),
        member<&Fabric::cableWatts>({.key = "cableWatts",
                                     .label = "Cable power",
                                     .help = "Of both ends of an optical cable; 0 for copper.",
                                     .unit = "W",
                                     .max = 1000,
                                     .changesSchedule = false,
                                     .advanced = true}),
        member<&Fabric::switchRackUnits>({.key = "switchRackUnits",
                                          .label = "Switch height",
                                          .help = "The space that one switch takes in a rack.",
                                          .unit = "U",
                                          .max = 100,
                                          .changesSchedule = false,
                                          .advanced = true}),
        member<&Fabric::linkLatencyUs>({.key = "latency",
                                        .label = "Latency",
                                        .help = "Of a small message from one node to another, as MPI measures it.",
                                        .unit = "µs",
                                        .min = 0.01,
                                        .max = 1e4,
                                        .whenEmpty = "that of its kind",
                                        .advanced = true}),
        member<&Fabric::otherPorts>({.key = "otherPorts",
                                     .label = "Other ports in use",
                                     .help = "Taken by storage servers and routers, which bring their own adapters.",
                                     .max = 1e6,
                                     .advanced = true}),
        member<&Fabric::nodePortsPerSwitch>({.key = "nodePortsPerSwitch",
                                             .label = "Dragonfly: node ports per switch",
                                             .help = "The other ports join the switches of a group, and the groups.",
                                             .min = 1,
                                             .max = 4096,
                                             .whenEmpty = "a quarter of the ports",
                                             .advanced = true}),
        member<&Fabric::switchesPerGroup>({.key = "switchesPerGroup",
                                           .label = "Dragonfly: switches per group",
                                           .help = "Each has a link to every other.",
                                           .min = 1,
                                           .max = 4096,
                                           .whenEmpty = "twice the node ports",
                                           .advanced = true}),
    };
    return schema;
}

} // namespace corehour
