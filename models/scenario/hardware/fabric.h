#pragma once

#include "models/core/schema.h"

namespace corehour {

enum class FabricKind { Ethernet, Roce, Qdr, Fdr, Edr, Hdr100, Hdr, Ndr, Xdr, OmniPath, Slingshot };

enum class FabricTopology { FatTree, TwoLevelTree, SingleSwitch, Islands, Dragonfly };

/// An interconnect. Its size follows from the nodes that join it.
struct Fabric {
    std::string id;
    std::string name;
    FabricKind kind = FabricKind::Edr;
    std::optional<double> linkGbps;
    std::optional<double> linkLatencyUs;
    FabricTopology topology = FabricTopology::FatTree;
    int switchPorts = 40;
    double blocking = 1;
    /// This and the next are for a dragonfly, which is balanced without them.
    std::optional<int> nodePortsPerSwitch;
    std::optional<int> switchesPerGroup;
    int otherPorts = 0;
    std::optional<Money> switchPrice;
    std::optional<Money> adapterPrice;
    std::optional<Money> cablePrice;
    std::optional<Date> priceDate;
    std::optional<double> switchWatts;
    double adapterWatts = 0;
    double cableWatts = 0;
    double switchRackUnits = 1;

    /// Of one link: as stated, else that of its kind.
    double gbps() const;
    double latencyUs() const;

    static const Schema &describe();
    bool operator==(const Fabric &) const = default;
};

} // namespace corehour
