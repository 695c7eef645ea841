#pragma once

#include "models/core/table.h"
#include "models/scenario/storage/storage.h"

#include <span>

namespace corehour {

/// As "1,230 TB".
Cell asTb(double tb);
/// As "61.5 million".
Cell asFileCount(double files);
/// As "30 days after last access; above 80% full, down to 70%".
std::string purgeText(const StorageTier &tier, std::span<const StorageTier> tiers);

} // namespace corehour
