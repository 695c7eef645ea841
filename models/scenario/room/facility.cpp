#include "models/scenario/room/facility.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &ServiceNode::describe()
{
    static const Schema schema{
        member<&ServiceNode::name>({.key = "name",
                                    .label = Phrase("Name"),
                                    .help = Phrase("Such as Login."),
                                    .changesSchedule = false,
                                    .column = true}),
        member<&ServiceNode::count>({.key = "count",
                                     .label = Phrase("Nodes"),
                                     .help = Phrase("How many there are."),
                                     .max = 1e4,
                                     .relative = true,
                                     .column = true}),
        member<&ServiceNode::price>({.key = "price",
                                     .label = Phrase("Price"),
                                     .help = Phrase("Of one node."),
                                     .whenEmpty = Phrase("unknown"),
                                     .changesSchedule = false,
                                     .column = true}),
        member<&ServiceNode::watts>({.key = "watts",
                                     .label = Phrase("Power"),
                                     .help = Phrase("What one node draws, day and night."),
                                     .unit = Phrase("W"),
                                     .max = 1e6,
                                     .whenEmpty = Phrase("unknown"),
                                     .changesSchedule = false,
                                     .column = true}),
        member<&ServiceNode::rackUnits>({.key = "rackUnits",
                                         .label = Phrase("Rack units"),
                                         .help = Phrase("Of one node."),
                                         .unit = Phrase("U"),
                                         .min = 0.01,
                                         .max = 100,
                                         .changesSchedule = false}),
        member<&ServiceNode::owned>({.key = "owned",
                                     .label = Phrase("Already owned"),
                                     .help = Phrase("The baseline's owned nodes cost nothing to buy."),
                                     .changesSchedule = false}),
        member<&ServiceNode::fabric>({.key = "fabric",
                                      .label = Phrase("Interconnect"),
                                      .help = Phrase("Each node takes one of its ports."),
                                      .whenEmpty = Phrase("no interconnect"),
                                      .refersTo = "fabrics"}),
        member<&ServiceNode::embodiedKg>({.key = "embodiedCarbon",
                                          .label = Phrase("Embodied carbon"),
                                          .help = Phrase("Emitted in making one node."),
                                          .unit = Phrase("kg CO₂e"),
                                          .max = 1e6,
                                          .whenEmpty = Phrase("unknown"),
                                          .changesSchedule = false,
                                          .advanced = true}),
    };
    return schema;
}

const Schema &Facility::describe()
{
    static const Schema schema{
        member<&Facility::racks>({.key = "racks",
                                  .label = Phrase("Racks"),
                                  .help = Phrase("How many the cluster may fill."),
                                  .max = 1e6,
                                  .whenEmpty = Phrase("no limit set")}),
        member<&Facility::unitsPerRack>({.key = "unitsPerRack",
                                         .label = Phrase("Rack height"),
                                         .help = Phrase("The units of one rack that equipment may take."),
                                         .unit = Phrase("U"),
                                         .min = 1,
                                         .max = 100}),
        member<&Facility::kwPerRack>(
            {.key = "kwPerRack",
             .label = Phrase("Power per rack"),
             .help =
                 Phrase("The most that one rack can be fed and cooled. Racks are left part empty to stay within it."),
             .unit = Phrase("kW"),
             .min = 0.1,
             .max = 1e4,
             .whenEmpty = Phrase("no limit set")}),
        member<&Facility::powerKw>(
            {.key = "powerKw",
             .label = Phrase("Power supply"),
             .help = Phrase("The most that all racks together may draw, without the cooling plant."),
             .unit = Phrase("kW"),
             .max = 1e7,
             .whenEmpty = Phrase("no limit set")}),
        member<&Facility::coolingKw>(
            {.key = "coolingKw",
             .label = Phrase("Cooling"),
             .help = Phrase("The heat that can be taken out of the room's air. One ton of refrigeration is 3.517 kW."),
             .unit = Phrase("kW"),
             .max = 1e7,
             .whenEmpty = Phrase("no limit set")}),
        member<&Facility::pue>({.key = "pue",
                                .label = Phrase("PUE"),
                                .help = Phrase("Power into the building for each watt that the cluster draws."),
                                .min = 1,
                                .max = 5}),
        member<&Facility::pricePerKwh>({.key = "pricePerKwh",
                                        .label = Phrase("Electricity price"),
                                        .help = Phrase("In the project's currency."),
                                        .unit = Phrase("per kWh"),
                                        .max = 1e4}),
        member<&Facility::gramsPerKwh>({.key = "gramsPerKwh",
                                        .label = Phrase("Carbon intensity"),
                                        .help = Phrase("Of the electricity. In 2023: 369 in the United States, 381 in "
                                                       "Germany, 238 in Britain, 56 in France."),
                                        .unit = Phrase("g CO₂e per kWh"),
                                        .max = 5000}),
        member<&Facility::otherEquipmentPercent>(
            {.key = "otherEquipment",
             .label = Phrase("Other equipment"),
             .help = Phrase(
                 "Power for switches, storage and servers that the design does not list, as a part of the nodes' own."),
             .unit = Phrase("%"),
             .max = 100,
             .advanced = true}),
        member<&Facility::liquidCooledPercent>(
            {.key = "liquidCooled",
             .label = Phrase("Cooled by liquid"),
             .help =
                 Phrase("The part of the nodes' heat that a water loop carries off, so that it never reaches the air."),
             .unit = Phrase("%"),
             .max = 100,
             .advanced = true}),
        member<&Facility::embodiedKgPerSwitch>(
            {.key = "embodiedPerSwitch",
             .label = Phrase("Embodied carbon of a switch"),
             .help = Phrase("Emitted in making one. The default is ARCHER2's estimate."),
             .unit = Phrase("kg CO₂e"),
             .max = 1e6,
             .advanced = true}),
        member<&Facility::embodiedKgPerTb>(
            {.key = "embodiedPerTb",
             .label = Phrase("Embodied carbon of storage"),
             .help = Phrase("Emitted in making it. The default assumes 50 kg for a disk that gives 12.5 TB."),
             .unit = Phrase("kg CO₂e per TB"),
             .max = 1e4,
             .advanced = true}),
        member<&Facility::hardwareLifeYears>({.key = "hardwareLife",
                                              .label = Phrase("Life of the hardware"),
                                              .help = Phrase("Embodied carbon is spread evenly over it."),
                                              .unit = Phrase("years"),
                                              .min = 1,
                                              .max = 30,
                                              .advanced = true}),
        member<&Facility::hplTflops>(
            {.key = "hplTflops",
             .label = Phrase("Measured HPL"),
             .help = Phrase("The Linpack result of this very hardware, shown beside its peak."),
             .unit = Phrase("TFLOPS"),
             .whenEmpty = Phrase("not measured"),
             .advanced = true}),
    };
    return schema;
}

} // namespace corehour
