#include "models/scenario/hardware.h"

#include "models/core/describe.h"
#include "models/core/host_list.h"

namespace corehour {

int NodeType::gpuCount() const
{
    int total = 0;
    for (const Gpu &gpu : gpus)
        total += gpu.count;
    return total;
}

const Schema &Gpu::describe()
{
    static const Schema schema{
        member<&Gpu::name>({.key = "name",
                            .label = "Model",
                            .help = "The type by which jobs ask for it, such as a100.",
                            .whenEmpty = "no type",
                            .column = true}),
        member<&Gpu::count>({.key = "count",
                             .label = "GPUs per node",
                             .help = "How many of these each node holds.",
                             .min = 1,
                             .max = 1024,
                             .column = true}),
        member<&Gpu::fp64Tflops>({.key = "fp64Tflops",
                                  .label = "FP64 peak",
                                  .help = "Double-precision vector peak of one GPU.",
                                  .unit = "TFLOPS",
                                  .max = 1e4,
                                  .whenEmpty = "unknown",
                                  .changesSchedule = false,
                                  .column = true}),
        member<&Gpu::watts>({.key = "watts",
                             .label = "GPU power",
                             .help = "What one GPU in use adds to the node's power.",
                             .unit = "W",
                             .max = 1e4,
                             .whenEmpty = "unknown",
                             .changesSchedule = false,
                             .column = true}),
    };
    return schema;
}

const Schema &NodeType::describe()
{
    constexpr double petabyte = 1024.0 * tebibyte;
    static const Schema schema{
        member<&NodeType::name>({.key = "name",
                                 .label = "Name",
                                 .help = "What tables, charts and the report call this type.",
                                 .changesSchedule = false,
                                 .column = true}),
        member<&NodeType::cpu>({.key = "cpu",
                                .label = "CPU",
                                .help = "The processors, as the report lists them.",
                                .changesSchedule = false,
                                .column = true}),
        member<&NodeType::cores>({.key = "cores",
                                  .label = "Cores",
                                  .help = "Per node, counted as Slurm's CPUs.",
                                  .min = 1,
                                  .max = 65533,
                                  .column = true}),
        member<&NodeType::memoryMib>({.key = "memory",
                                      .label = "Memory",
                                      .help = "Per node. As in Slurm, 1 GB is 1024 MB.",
                                      .notation = Notation::Memory,
                                      .min = 1,
                                      .max = petabyte,
                                      .column = true}),
        member<&NodeType::price>({.key = "price",
                                  .label = "Price",
                                  .help = "Of one node with its GPUs, without its interconnect.",
                                  .max = 1e9,
                                  .whenEmpty = "unknown",
                                  .changesSchedule = false,
                                  .column = true}),
        member<&NodeType::priceDate>({.key = "priceDate",
                                      .label = "Price date",
                                      .help = "When the price was quoted, as 2026-03-01.",
                                      .whenEmpty = "undated",
                                      .changesSchedule = false}),
        member<&NodeType::idleWatts>({.key = "idleWatts",
                                      .label = "Idle power",
                                      .help = "Of the whole node, running no job.",
                                      .unit = "W",
                                      .max = 1e6,
                                      .whenEmpty = "unknown",
                                      .changesSchedule = false,
                                      .column = true}),
        member<&NodeType::busyWatts>({.key = "busyWatts",
                                      .label = "Busy power",
                                      .help = "Of the whole node with every core busy and its GPUs idle.",
                                      .unit = "W",
                                      .max = 1e6,
                                      .whenEmpty = "unknown",
                                      .changesSchedule = false,
                                      .column = true}),
        member<&NodeType::ghz>({.key = "ghz",
                                .label = "Base clock",
                                .help = "Gives the peak FLOPS. It never changes a job's run time.",
                                .unit = "GHz",
                                .max = 20,
                                .whenEmpty = "unknown",
                                .changesSchedule = false}),
        member<&NodeType::flopsPerCycle>(
            {.key = "flopsPerCycle",
             .label = "FLOP per cycle",
             .help = "Double precision, per core: 8 with AVX, 16 with AVX2, 32 with AVX-512.",
             .max = 1024,
             .whenEmpty = "unknown",
             .changesSchedule = false}),
        member<&NodeType::gpus>(
            {.key = "gpus", .label = "GPUs", .help = "One row for each model in the node.", .column = true}),
        member<&NodeType::reservedCores>({.key = "reservedCores",
                                          .label = "Cores kept for the system",
                                          .help = "No job gets these (CoreSpecCount).",
                                          .max = 65533,
                                          .advanced = true}),
        member<&NodeType::reservedMemoryMib>({.key = "reservedMemory",
                                              .label = "Memory kept for the system",
                                              .help = "No job gets this (MemSpecLimit).",
                                              .notation = Notation::Memory,
                                              .max = petabyte,
                                              .advanced = true}),
        member<&NodeType::threadsPerCore>({.key = "threadsPerCore",
                                           .label = "Threads per core",
                                           .help = "Above 1 only where the cores above count hardware threads.",
                                           .min = 1,
                                           .max = 8,
                                           .advanced = true}),
    };
    return schema;
}

const Schema &NodeGroup::describe()
{
    static const Schema schema{
        member<&NodeGroup::name>({.key = "name",
                                  .label = "Name",
                                  .help = "What tables and the report call these nodes.",
                                  .changesSchedule = false,
                                  .column = true}),
        member<&NodeGroup::type>({.key = "type",
                                  .label = "Node type",
                                  .help = "The hardware and its price.",
                                  .refersTo = "nodeTypes",
                                  .column = true}),
        member<&NodeGroup::count>({.key = "count",
                                   .label = "Nodes",
                                   .help = "How many there are.",
                                   .max = maxNodeCount,
                                   .relative = true,
                                   .column = true}),
        member<&NodeGroup::partitions>({.key = "partitions",
                                        .label = "Partitions",
                                        .help = "Jobs reach these nodes only through a partition.",
                                        .whenEmpty = "none",
                                        .refersTo = "partitions",
                                        .column = true}),
        member<&NodeGroup::fabric>({.key = "fabric",
                                    .label = "Interconnect",
                                    .help = "Each node takes one of its ports.",
                                    .whenEmpty = "none",
                                    .refersTo = "fabrics",
                                    .changesSchedule = false,
                                    .column = true}),
        member<&NodeGroup::owned>(
            {.key = "owned",
             .label = "Already owned",
             .help = "The baseline's owned nodes cost nothing to buy. Nodes that an option adds are always bought.",
             .changesSchedule = false}),
        member<&NodeGroup::features>({.key = "features",
                                      .label = "Features",
                                      .help = "What jobs can ask for with --constraint, separated by commas.",
                                      .whenEmpty = "none",
                                      .advanced = true}),
        member<&NodeGroup::standsInForGpus>({.key = "standsInForGpus",
                                             .label = "Stands in for GPU models",
                                             .help = "Jobs that ask for these models may run here too. Without this, "
                                                     "new GPUs serve only jobs that take any model.",
                                             .whenEmpty = "none",
                                             .advanced = true}),
        member<&NodeGroup::weight>({.key = "weight",
                                    .label = "Weight",
                                    .help = "Nodes of lower weight are filled first.",
                                    .max = 2147483647,
                                    .advanced = true}),
        member<&NodeGroup::hosts>({.key = "hosts",
                                   .label = "Host names",
                                   .help = "A host list such as cn[001-120].",
                                   .whenEmpty = "made from the group's id",
                                   .advanced = true}),
    };
    return schema;
}

} // namespace corehour
