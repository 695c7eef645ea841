#include "models/scenario/hardware/fabric.h"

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
    KindDefaults{{"ethernet", Phrase("Ethernet")}, 25, 15},
    KindDefaults{{"roce", Phrase("Ethernet with RoCE")}, 25, 2.06},
    KindDefaults{{"qdr", Phrase("InfiniBand QDR")}, 40, 1.3},
    KindDefaults{{"fdr", Phrase("InfiniBand FDR")}, 56, 1.1},
    KindDefaults{{"edr", Phrase("InfiniBand EDR")}, 100, 1},
    KindDefaults{{"hdr100", Phrase("InfiniBand HDR100")}, 100, 1},
    KindDefaults{{"hdr", Phrase("InfiniBand HDR")}, 200, 1},
    KindDefaults{{"ndr", Phrase("InfiniBand NDR")}, 400, 1},
    KindDefaults{{"xdr", Phrase("InfiniBand XDR")}, 800, 1},
    KindDefaults{{"omniPath", Phrase("Omni-Path")}, 100, 1},
    KindDefaults{{"slingshot", Phrase("Slingshot")}, 200, 2},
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
                               .label = Phrase("Name"),
                               .help = Phrase("What tables and the report call it."),
                               .changesSchedule = false,
                               .column = true}),
        member<&Fabric::kind>(
            {.key = "kind",
             .label = Phrase("Kind"),
             .help = Phrase("Gives the link speed and latency. An option that changes it buys all anew."),
             .choices = kindChoices(),
             .column = true}),
        member<&Fabric::linkGbps>(
            {.key = "linkGbps",
             .label = Phrase("Link speed"),
             .help = Phrase("Of one link. An option that changes it buys the whole interconnect anew."),
             .unit = Phrase("Gb/s"),
             .min = 0.1,
             .max = 1e5,
             .whenEmpty = Phrase("that of its kind"),
             .advanced = true,
             .column = true}),
        member<&Fabric::topology>(
            {.key = "topology",
             .label = Phrase("Topology"),
             .help = Phrase("A tree has as few levels as its nodes need. Islands are switches with no "
                            "links between them, so a job stays on one."),
             .choices = {{"fatTree", Phrase("Fat tree, up to 3 levels")},
                         {"twoLevels", Phrase("Fat tree, up to 2 levels")},
                         {"singleSwitch", Phrase("Single switch")},
                         {"islands", Phrase("Islands")},
                         {"dragonfly", Phrase("Dragonfly")}},
             .column = true}),
        member<&Fabric::switchPorts>({.key = "switchPorts",
                                      .label = Phrase("Ports per switch"),
                                      .help = Phrase("The same switch is used throughout. A split port counts as two."),
                                      .min = 4,
                                      .max = 4096,
                                      .column = true}),
        member<&Fabric::blocking>(
            {.key = "blocking",
             .label = Phrase("Blocking ratio"),
             .help = Phrase("Node links for each link out of a leaf switch or a dragonfly's group; 1 is non-blocking."),
             .min = 1,
             .max = 100,
             .advanced = true,
             .column = true}),
        member<&Fabric::switchPrice>({.key = "switchPrice",
                                      .label = Phrase("Switch price"),
                                      .help = Phrase("Of one switch, without cables."),
                                      .whenEmpty = Phrase("unknown"),
                                      .changesSchedule = false}),
        member<&Fabric::adapterPrice>({.key = "adapterPrice",
                                       .label = Phrase("Adapter price"),
                                       .help = Phrase("Of one port in a node; 0 where the node's price includes it."),
                                       .whenEmpty = Phrase("unknown"),
                                       .changesSchedule = false}),
        member<&Fabric::cablePrice>(
            {.key = "cablePrice",
             .label = Phrase("Cable price"),
             .help = Phrase("The mean of those to nodes and between switches, with transceivers."),
             .whenEmpty = Phrase("unknown"),
             .changesSchedule = false}),
        member<&Fabric::switchWatts>({.key = "switchWatts",
                                      .label = Phrase("Switch power"),
                                      .help = Phrase("Drawn by each switch, day and night."),
                                      .unit = Phrase("W"),
                                      .max = 1e6,
                                      .whenEmpty = Phrase("unknown"),
                                      .changesSchedule = false}),
        member<&Fabric::priceDate>({.key = "priceDate",
                                    .label = Phrase("Prices as of"),
                                    .help = Phrase("The date of the quote."),
                                    .whenEmpty = Phrase("undated"),
                                    .changesSchedule = false}),
        member<&Fabric::adapterWatts>({.key = "adapterWatts",
                                       .label = Phrase("Adapter power"),
                                       .help = Phrase("Of one port in a node; 0 where the node's power includes it."),
                                       .unit = Phrase("W"),
                                       .max = 1000,
                                       .changesSchedule = false,
                                       .advanced = true}),
        member<&Fabric::cableWatts>({.key = "cableWatts",
                                     .label = Phrase("Cable power"),
                                     .help = Phrase("Of both ends of an optical cable; 0 for copper."),
                                     .unit = Phrase("W"),
                                     .max = 1000,
                                     .changesSchedule = false,
                                     .advanced = true}),
        member<&Fabric::switchRackUnits>({.key = "switchRackUnits",
                                          .label = Phrase("Switch height"),
                                          .help = Phrase("The space that one switch takes in a rack."),
                                          .unit = Phrase("U"),
                                          .max = 100,
                                          .changesSchedule = false,
                                          .advanced = true}),
        member<&Fabric::linkLatencyUs>(
            {.key = "latency",
             .label = Phrase("Latency"),
             .help = Phrase("Of a small message from one node to another, as MPI measures it."),
             .unit = Phrase("µs"),
             .min = 0.01,
             .max = 1e4,
             .whenEmpty = Phrase("that of its kind"),
             .advanced = true}),
        member<&Fabric::otherPorts>(
            {.key = "otherPorts",
             .label = Phrase("Other ports in use"),
             .help = Phrase("Taken by storage servers and routers, which bring their own adapters."),
             .max = 1e6,
             .advanced = true}),
        member<&Fabric::nodePortsPerSwitch>(
            {.key = "nodePortsPerSwitch",
             .label = Phrase("Dragonfly: node ports per switch"),
             .help = Phrase("The other ports join the switches of a group, and the groups."),
             .min = 1,
             .max = 4096,
             .whenEmpty = Phrase("a quarter of the ports"),
             .advanced = true}),
        member<&Fabric::switchesPerGroup>({.key = "switchesPerGroup",
                                           .label = Phrase("Dragonfly: switches per group"),
                                           .help = Phrase("Each has a link to every other."),
                                           .min = 1,
                                           .max = 4096,
                                           .whenEmpty = Phrase("twice the node ports"),
                                           .advanced = true}),
    };
    return schema;
}

} // namespace corehour
