#pragma once

#include "models/core/error.h"

#include <functional>
#include <stop_token>

namespace corehour {

/// Lets the caller of a long function watch it and stop it. The default does neither.
struct Progress {
    std::stop_token stop;
    /// Called on the working thread with the share done, from 0 to 1.
    std::function<void(double)> onAdvance;

    bool stopRequested() const { return stop.stop_requested(); }

    void report(double share) const
    {
        if (onAdvance)
            onAdvance(share);
    }
};

/// What a function returns when it was asked to stop.
inline tl::unexpected<Error> cancelled()
{
    return fail(userText("Cancelled."));
}

} // namespace corehour
