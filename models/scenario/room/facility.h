#pragma once

#include "models/core/schema.h"

namespace corehour {

/// Nodes that run no jobs.
struct ServiceNode {
    std::string id;
    std::string name;
    int count = 1;
    std::optional<Money> price;
    bool owned = false;
    std::string fabric;
    std::optional<double> watts;
    double rackUnits = 1;
    std::optional<double> embodiedKg;

    static const Schema &describe();
    bool operator==(const ServiceNode &) const = default;
};

/// The room that houses the cluster. A limit left empty is not checked.
struct Facility {
    std::optional<int> racks;
    int unitsPerRack = 42;
    std::optional<double> kwPerRack;
    std::optional<double> powerKw;
    std::optional<double> coolingKw;
    double pue = 1.54;
    double pricePerKwh = 0.13;
    double gramsPerKwh = 369;
    double otherEquipmentPercent = 0;
    double liquidCooledPercent = 0;
    double embodiedKgPerSwitch = 243;
    double embodiedKgPerTb = 4;
    double hardwareLifeYears = 5;
    std::optional<double> hplTflops;

    static const Schema &describe();
    bool operator==(const Facility &) const = default;
};

} // namespace corehour
