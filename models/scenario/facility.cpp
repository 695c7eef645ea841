#include "models/scenario/facility.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &ServiceNode::describe()
{
    static const Schema schema{
        member<&ServiceNode::name>(
            {.key = "name", .label = "Name", .help = "Such as Login.", .changesSchedule = false, .column = true}),
        member<&ServiceNode::count>({.key = "count",
                                     .label = "Nodes",
                                     .help = "How many there are.",
                                     .max = 1e4,
                                     .relative = true,
                                     .column = true}),
        member<&ServiceNode::price>(
            {.key = "price", .label = "Price", .help = "Of one node.", .whenEmpty = "unknown", .column = true}),
        member<&ServiceNode::owned>(
            {.key = "owned", .label = "Already owned", .help = "The baseline's owned nodes cost nothing to buy."}),
        member<&ServiceNode::fabric>({.key = "fabric",
                                      .label = "Interconnect",
                                      .help = "Each node takes one of its ports.",
                                      .whenEmpty = "none",
                                      .refersTo = "fabrics"}),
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
