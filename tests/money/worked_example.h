#pragma once

#include "models/scenario/plan/plan.h"

namespace corehour::test {

/// The five years that docs/money.md works out.
inline Scenario workedExample()
{
    const auto price = Money::fromAmount;
    Scenario scenario;
    scenario.study = {.firstYear = 2027, .years = 5};
    scenario.nodeTypes = {{.id = "old",
                           .name = "Old",
                           .cores = 32,
                           .idleWatts = 150,
                           .busyWatts = 350,
                           .price = price(6000),
                           .warrantyYears = 3,
                           .rackUnits = 2},
                          {.id = "cpu",
                           .name = "CPU",
                           .cores = 128,
                           .idleWatts = 200,
                           .busyWatts = 800,
                           .price = price(18'450.75),
                           .feePerNode = price(250),
                           .warrantyYears = 3},
                          {.id = "gpu",
                           .name = "GPU",
                           .cores = 64,
                           .gpus = {{.id = "gpu", .count = 4, .watts = 500}},
                           .idleWatts = 500,
                           .busyWatts = 1000,
                           .price = price(120'000),
                           .warrantyYears = 5,
                           .rackUnits = 4}};
    scenario.groups = {
        {.id = "old",
         .name = "Old nodes",
         .type = "old",
         .count = 20,
         .owned = true,
         .inServiceFrom = Date{2024, 1, 1},
         .yearsAfterWarranty = 2},
        {.id = "cpu", .name = "Phase 1", .type = "cpu", .count = 16, .fabric = "ib", .fundingSource = "central"},
        {.id = "gpu",
         .name = "Phase 2",
         .type = "gpu",
         .count = 2,
         .fabric = "ib",
         .inServiceFrom = Date{2028, 7, 2},
         .fundingSource = "grant"}};
    scenario.fabrics = {{.id = "ib",
                         .name = "InfiniBand",
                         .switchPorts = 40,
                         .switchPrice = price(15'000),
                         .adapterPrice = price(800),
                         .cablePrice = price(100),
                         .switchWatts = 300}};
    scenario.storage = {{.id = "scratch",
                         .name = "Scratch",
                         .capacityTb = 200,
                         .pricePerTb = price(110),
                         .wattsPerTb = 5,
                         .tbPerRackUnit = 50}};
    scenario.facility = {.unitsPerRack = 42, .pue = 1.5, .pricePerKwh = 0.12};
    scenario.fundingSources = {{.id = "central", .name = "Central funds"},
                               {.id = "grant", .name = "Research grant", .isGrant = true}};
    scenario.finance = {.expectedUsePercent = 80,
                        .installationPercent = 4,
                        .supportPercent = 10,
                        .rackPricePerYear = price(6000),
                        .staffFte = 0.5,
                        .salary = price(90'000),
                        .benefitsPercent = 25,
                        .inflationPercent = 3,
                        .discountPercent = 5,
                        .expenses = {{.id = "os",
                                      .name = "Operating system",
                                      .pricePerYear = price(50),
                                      .unit = ExpenseUnit::Node,
                                      .fundingSource = "central"}},
                        .cloud = {.perCoreHour = 0.03, .perGpuHour = 3},
                        .hardwareTrendPercent = -5,
                        .infrastructureFunding = "central",
                        .supportFunding = "central",
                        .roomFunding = "central",
                        .staffFunding = "central"};
    return scenario;
}

} // namespace corehour::test
