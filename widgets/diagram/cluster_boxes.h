#pragma once

#include "widgets/diagram/shading.h"

// What a picture of a cluster says, before anything has a place.

namespace corehour {

struct NodeType;

/// Holds references, so it is made where it is used. The scenario may have any problem.
struct ClusterSubject {
    const Scenario &scenario;
    /// What differs from it is marked, but not in a bid, which stands by itself.
    const Scenario *baseline = nullptr;
    /// Of this very scenario. Without them nothing is shaded.
    const Metrics *metrics = nullptr;
    Shading shading = Shading::None;
    /// By id. The groups of these partitions stand out, and the others step back.
    Names chosenPartitions;
    /// Groups of no nodes are there to be filled in, and mean nothing to a reader.
    bool showsEmptyGroups = false;
};

/// As many as colours can tell apart.
constexpr std::size_t partitionColours = 6;

enum class BoxKind { Service, Fabric, Group, Tier };
enum class Difference { None, Added, Changed, Removed };
enum class Emphasis { Plain, Chosen, Faint };

/// One item of the scenario, or one of the baseline that the scenario lacks.
struct ClusterBox {
    struct Plug {
        /// An index into the scenario's fabrics.
        std::size_t fabric = 0;
        bool carriesMessages = false;
    };

    struct PartitionTag {
        std::string name;
        /// Which colour; none where there are too many partitions to tell apart by colour.
        std::optional<std::size_t> topic;
    };

    BoxKind kind = BoxKind::Group;
    /// Empty for what has been removed.
    std::string path;
    std::string title;
    Names lines;
    /// What there is no room to write on the box.
    Names details;
    Difference difference = Difference::None;
    /// The difference in a word or a figure.
    std::string badge;
    Emphasis emphasis = Emphasis::Plain;
    std::vector<Plug> plugs;

    // The rest is for node groups.
    int nodes = 0;
    /// Those of its nodes that the baseline lacks.
    int addedNodes = 0;
    /// Chosen ones first.
    std::vector<PartitionTag> partitions;
    Shade shade;
};

struct ClusterBoxes {
    std::vector<ClusterBox> services;
    /// Those of the scenario come first, in its order.
    std::vector<ClusterBox> fabrics;
    std::vector<ClusterBox> groups;
    std::vector<ClusterBox> tiers;
    std::string nodeTotals;
    std::string storageTotal;
    /// None unless there are results to show.
    Shading shading = Shading::None;
};

/// As "64 cores, 256 GiB".
std::string coresAndMemory(const NodeType &type);

ClusterBoxes boxesOf(ClusterSubject subject);

} // namespace corehour
