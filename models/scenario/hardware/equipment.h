#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

enum class EquipmentKind { Nodes, ServiceNodes, Switches, Storage };

/// Some like things that stand in racks. The figures are for one of them.
struct Equipment {
    EquipmentKind kind = EquipmentKind::Nodes;
    /// Of the node type, interconnect or tier.
    std::string name;
    std::int64_t count = 0;
    std::optional<double> rackUnits;
    /// With every core and GPU busy.
    std::optional<double> peakWatts;
    std::optional<double> embodiedKg;
};

/// All that the scenario lists, whatever its dates: see asOf(). Nothing in it has a count of zero.
std::vector<Equipment> equipmentOf(const Scenario &scenario);

/// As "Switch of InfiniBand".
std::string labelOf(const Equipment &item);

bool isSpaceKnown(const std::vector<Equipment> &equipment);

/// What the equipment draws with every core and GPU busy, and the heat that it gives off.
struct PeakLoad {
    double powerKw = 0;
    double airHeatKw = 0;
    /// Where not, the figures leave out the equipment whose power is unknown.
    bool isKnown = true;
};

PeakLoad peakLoadOf(const std::vector<Equipment> &equipment, const Facility &facility);

} // namespace corehour
