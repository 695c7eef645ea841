#pragma once

#include "models/scheduler/queue/pass_context.h"

namespace corehour::engine {

/// A policy: which passes run over the queue, and when.
class Scheduler
{
public:
    virtual ~Scheduler() = default;

    /// Called after the events of an instant, and at nextPass().
    virtual void run(const Events &events) = 0;
    /// When a pass is due even if nothing happens before. `isIdle` says that no job runs and no event is to come.
    virtual Seconds nextPass(bool /*isIdle*/) const { return never; }
};

} // namespace corehour::engine
