#include "widgets/diagram/picture.h"

#include <algorithm>

namespace corehour {

std::vector<PictureSlice> slicesOf(const Picture &picture, double mostHeight)
{
    std::vector<PictureSlice> slices;
    double top = 0;
    while (top + mostHeight < picture.size.height()) {
        const auto beyond = std::ranges::upper_bound(picture.cuts, top + mostHeight);
        const bool hasCut = beyond != picture.cuts.begin() && *std::prev(beyond) > top;
        slices.push_back({top, hasCut ? *std::prev(beyond) : top + mostHeight});
        top = slices.back().bottom;
    }
    slices.push_back({top, picture.size.height()});
    return slices;
}

} // namespace corehour
