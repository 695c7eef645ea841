#pragma once

#include "models/scheduler/queue/job_queue.h"
#include "models/scheduler/runtime/machine.h"

#include <stop_token>

namespace corehour::engine {

/// What has happened at one instant.
struct Events {
    bool submission = false;
    /// A job or a reservation has ended.
    bool release = false;
    /// A job has entered the queue, or left it without starting.
    bool queueChange = false;
};

/// What a pass works on. A pass that is asked to stop may leave off anywhere.
struct PassContext {
    Machine &machine;
    JobQueue &queue;
    std::stop_token stop;

    /// Starts the entry's next job, and returns its expected end.
    Seconds start(const JobQueue::Entry &entry, const Placement &placement) const
    {
        return machine.start(queue.takeJob(entry), entry.kind(), placement);
    }

    bool hasJobToStart(const JobQueue::Entry &entry) const
    {
        return entry.batch().size() > 0 && !stop.stop_requested();
    }
};

} // namespace corehour::engine
