#include "models/scenario/fabric.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &Fabric::describe()
{
    static const Schema schema{
        member<&Fabric::name>({.key = "name", .label = "Name", .help = "Such as InfiniBand NDR.", .column = true}),
        member<&Fabric::linkGbps>(
            {.key = "linkGbps",
             .label = "Link speed",
             .help = "Gives the bisection bandwidth. An option that changes it buys the whole interconnect anew.",
             .unit = "Gb/s",
             .min = 0.1,
             .max = 1e5,
             .column = true}),
        member<&Fabric::switchPorts>({.key = "switchPorts",
                                      .label = "Ports per switch",
                                      .help = "The same switch is used at every level of the fat tree.",
                                      .min = 4,
                                      .max = 4096,
                                      .column = true}),
        member<&Fabric::blocking>({.key = "blocking",
                                   .label = "Blocking ratio",
                                   .help = "Node links for each uplink of a leaf switch; 1 is non-blocking.",
                                   .min = 1,
                                   .max = 100,
                                   .column = true}),
        member<&Fabric::switchPrice>({.key = "switchPrice",
                                      .label = "Switch price",
                                      .help = "Of one switch with its share of the cables between switches.",
                                      .whenEmpty = "unknown",
                                      .column = true}),
        member<&Fabric::nodePrice>({.key = "nodePrice",
                                    .label = "Price per node",
                                    .help = "One adapter and its cable.",
                                    .whenEmpty = "unknown",
                                    .column = true}),
        member<&Fabric::switchWatts>({.key = "switchWatts",
                                      .label = "Switch power",
                                      .help = "Drawn by each switch, day and night.",
                                      .unit = "W",
                                      .max = 1e6,
                                      .whenEmpty = "unknown"}),
    };
    return schema;
}

} // namespace corehour
