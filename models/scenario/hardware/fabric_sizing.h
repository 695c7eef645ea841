#pragma once

#include "models/scenario/hardware/fabric_wiring.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {

/// The links from each of the group's nodes to this fabric.
int railsTo(const Fabric &fabric, const NodeGroup &group);

/// What plugs into the fabric on one day: an entry for each node group, in order, then the service nodes, then the
/// other ports.
std::vector<Attachment> attachmentsOn(Date date, const Fabric &fabric, const Scenario &scenario);

/// The plan's first day and each later one on which nodes arrive, ascending. Only then can a fabric need to grow.
std::vector<Date> arrivalDays(const Scenario &scenario);

/// An interconnect as large as it ever has to be.
struct FabricSize {
    /// On its fullest day.
    std::vector<Attachment> attachments;
    Wiring wiring;
    std::int64_t adapters = 0;
    std::int64_t cables = 0;
    /// Links that can be added without another switch.
    std::int64_t sparePorts = 0;
    double bisectionGbps = 0;
    double rackUnits = 0;
    /// Of switches, adapters and cables.
    std::optional<double> watts;
    /// Of all of it, owned or not.
    std::optional<Money> price;
};

/// Nodes that retire before others arrive free their ports; for the size on one day, pass asOf() that day.
/// Fails, with the cause, if the topology cannot hold the nodes.
Result<FabricSize> sizeOf(const Fabric &fabric, const Scenario &scenario);

/// One line of an interconnect's bill of materials.
struct FabricPart {
    std::int64_t quantity = 0;
    std::optional<Money> unitPrice;
    std::optional<Date> priceDate;
    /// The field that holds the price.
    std::string pricePath;
    /// The day from which it is needed; the plan's first at the earliest.
    Date neededOn;
    /// For adapters, the node group that they go into. Empty for what all nodes share.
    std::string groupId;
};

/// The switches, adapters and cables that the scenario needs beyond those of `owned`, which holds the baseline's
/// fabrics and the groups and service nodes that it owns. Switches and cables serve any node, but an adapter serves
/// only its node type: a group in `owned` whose nodes are replaced has no type. Nothing is kept of a fabric whose
/// kind or link speed changes.
std::vector<FabricPart> fabricPartsToBuy(const Scenario &scenario, const Scenario &owned);

} // namespace corehour
