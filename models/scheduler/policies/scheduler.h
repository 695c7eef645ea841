#pragma once

#include "models/scheduler/queue/pass_context.h"

#include <memory>

namespace corehour::engine {

/// Which passes run over the queue, and when.
class Scheduler
{
public:
    struct Inputs {
        PassContext context;
        const Scheduling &settings;
        const AccountTree &accounts;
        const Ranking &ranking;
        /// Timers count from here.
        Seconds origin = 0;
    };

    virtual ~Scheduler() = default;

    /// Called after the events of an instant, and at nextPass().
    virtual void run(const Events &events) = 0;
    /// When a pass is due even if nothing happens before. `isIdle` says that no job runs and no event is to come.
    virtual Seconds nextPass(bool /*isIdle*/) const { return never; }
};

struct PolicyDefinition {
    PolicyTraits traits;
    std::unique_ptr<Scheduler> (*makeScheduler)(const Scheduler::Inputs &inputs) = nullptr;
};

/// The only place in the engine that tells the policies apart.
PolicyDefinition definitionOf(Policy policy);

} // namespace corehour::engine
