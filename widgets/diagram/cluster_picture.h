#pragma once

#include "widgets/diagram/cluster_boxes.h"
#include "widgets/diagram/picture.h"

namespace corehour {

constexpr double leastClusterWidth = 360;

/// Service nodes, interconnects, node groups and storage, from the top down, with their links and a legend.
Picture clusterPicture(const ClusterBoxes &boxes, double width);

inline Picture clusterPicture(const ClusterSubject &subject, double width)
{
    return clusterPicture(boxesOf(subject), width);
}

} // namespace corehour
