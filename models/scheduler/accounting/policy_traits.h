#pragma once

#include "models/core/units.h"

namespace corehour::engine {

/// All that the engine knows of a policy besides its passes. With the defaults, jobs queue in the order of submission.
struct PolicyTraits {
    /// The queue goes by preemption, reservation, tier and then the weighted factors.
    bool hasMultifactorPriority = false;
    bool preempts = false;
    /// Its priority or its passes depend on whose job it is.
    bool tellsOwnersApart = false;
    /// A job past its limit is expected to end KillWait after it, and not at once.
    bool allowsForKillWait = false;
    /// Time limits are rounded up to a multiple of this.
    Seconds timeLimitStep = 1;
};

} // namespace corehour::engine
