#pragma once

#include "models/scenario/policy/access.h"

#include <array>

namespace corehour::cluster {

struct QosFlag {
    std::string_view name;
    bool Qos::*member;
};

/// Those that are modelled, as sacctmgr spells them.
constexpr std::array qosFlags{
    QosFlag{"NoReserve", &Qos::getsNoSlots}, QosFlag{"OverPartQOS", &Qos::overridesPartitionQos},
    QosFlag{"PartitionMaxNodes", &Qos::liftsPartitionNodes}, QosFlag{"PartitionTimeLimit", &Qos::liftsPartitionTime},
    QosFlag{"Relative", &Qos::hasRelativeLimits}};

} // namespace corehour::cluster
