#pragma once

#include "models/core/units.h"

namespace corehour {

/// How much longer than recorded one attempt takes if it runs to its end, by reason; negative where it is shorter.
/// It is stored as its bytes, so it has no padding.
struct RunTimeChange {
    Seconds byNodeSpeed = 0;
    Seconds byInterconnect = 0;
    Seconds byStorage = 0;
    /// An index into the schedule's attempts.
    std::uint32_t attempt = 0;
    /// 1 if the job now outlasts the longest time that its partition, QOS or account allows.
    std::uint32_t isPastMaximum = 0;

    bool isNone() const { return byNodeSpeed == 0 && byInterconnect == 0 && byStorage == 0; }

    bool operator==(const RunTimeChange &) const = default;
};

} // namespace corehour
