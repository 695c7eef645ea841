#include "models/scenario/infrastructure.h"

#include "models/core/describe.h"

namespace corehour {

std::optional<double> StorageTier::steadyFillTb() const
{
    return purgeAge ? std::optional(keptPerDayTb * toDays(*purgeAge)) : std::nullopt;
}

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

const Schema &StorageTier::describe()
{
    static const Schema schema{
        member<&StorageTier::name>(
            {.key = "name", .label = "Name", .help = "Such as Home or Scratch.", .column = true}),
        member<&StorageTier::capacityTb>({.key = "capacityTb",
                                          .label = "Capacity",
                                          .help = "Usable space.",
                                          .unit = "TB",
                                          .max = 1e7,
                                          .column = true}),
        member<&StorageTier::pricePerTb>({.key = "pricePerTb",
                                          .label = "Price per TB",
                                          .help = "The purchase price of a usable terabyte.",
                                          .max = 1e6,
                                          .whenEmpty = "unknown",
                                          .column = true}),
        member<&StorageTier::wattsPerTb>({.key = "wattsPerTb",
                                          .label = "Power per TB",
                                          .help = "Drawn day and night.",
                                          .unit = "W",
                                          .max = 1e4,
                                          .whenEmpty = "unknown",
                                          .column = true}),
        member<&StorageTier::owned>(
            {.key = "owned",
             .label = "Already owned",
             .help =
                 "The baseline's owned capacity costs nothing to buy. Capacity that an option adds is always bought."}),
        member<&StorageTier::purgeAge>({.key = "purgeAge",
                                        .label = "Purge age",
                                        .help = "Files older than this are deleted, such as 30 days.",
                                        .notation = Notation::Duration,
                                        .min = hour,
                                        .max = 100 * year,
                                        .whenEmpty = "never",
                                        .column = true}),
        member<&StorageTier::keptPerDayTb>(
            {.key = "keptPerDayTb",
             .label = "Left behind per day",
             .help = "Data that users write and do not delete. Times the purge age, it gives the space needed.",
             .unit = "TB",
             .max = 1e6}),
    };
    return schema;
}

const Schema &Facility::describe()
{
    static const Schema schema{
        member<&Facility::pue>({.key = "pue",
                                .label = "PUE",
                                .help = "Power into the building for each watt that the cluster draws.",
                                .min = 1,
                                .max = 5}),
        member<&Facility::pricePerKwh>({.key = "pricePerKwh",
                                        .label = "Electricity price",
                                        .help = "In the project's currency.",
                                        .unit = "per kWh",
                                        .max = 1e4}),
        member<&Facility::hplTflops>({.key = "hplTflops",
                                      .label = "Measured HPL",
                                      .help = "The Linpack result of this very hardware, shown beside its peak.",
                                      .unit = "TFLOPS",
                                      .whenEmpty = "not measured"}),
    };
    return schema;
}

} // namespace corehour
