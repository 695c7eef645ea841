#include "models/scenario/fat_tree.h"

#include "models/core/quantity_text.h"

#include <algorithm>
#include <cmath>

namespace corehour {

// Two levels follow Solnushkin's rule, in which each leaf has an equal bundle of links to every spine.
Result<FatTree> sizeFatTree(std::int64_t endpoints, std::int64_t ports, double blocking)
{
    const double halfOfEndpoints = static_cast<double>(endpoints) / 2;
    if (endpoints <= ports)
        return FatTree{.leaf = endpoints > 0 ? 1 : 0, .bisectionLinks = halfOfEndpoints};

    // The small allowance keeps a ratio such as 22:18, typed as 1.2222, from losing a port.
    const double downShare = blocking / (1 + blocking);
    const std::int64_t down = std::min(std::llround(std::floor(static_cast<double>(ports) * downShare + 1e-3)),
                                       static_cast<long long>(ports - 1));
    const std::int64_t up = ports - down;
    const std::int64_t leaves = divideRoundingUp(endpoints, down);
    FatTree tree{.leaf = leaves, .bisectionLinks = std::min(halfOfEndpoints, static_cast<double>(leaves * up) / 2)};
    if (leaves <= ports) {
        tree.spine = divideRoundingUp(up, std::min(ports / leaves, up));
        return tree;
    }

    const std::int64_t leavesPerPod = ports / 2;
    if (leaves > leavesPerPod * ports) {
        return fail(userText("Three levels of {}-port switches connect at most {} nodes, not {}.", ports,
                             formatCount(leavesPerPod * ports * down), formatCount(endpoints)));
    }
    tree.spine = divideRoundingUp(leaves, leavesPerPod) * up;
    tree.core = divideRoundingUp(tree.spine * leavesPerPod, ports);
    return tree;
}

} // namespace corehour
