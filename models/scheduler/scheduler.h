#pragma once

#include "models/scheduler/job_queue.h"
#include "models/scheduler/machine.h"

#include <stop_token>

namespace corehour::engine {

/// What has happened at one instant.
struct News {
    bool submission = false;
    /// A job or a reservation has ended.
    bool release = false;
    /// A job has entered the queue, or left it without starting.
    bool queueChange = false;
};

/// What a pass works on. A pass that is asked to stop may leave off anywhere.
struct Floor {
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

/// A policy: which passes run over the queue, and when.
class Scheduler
{
public:
    virtual ~Scheduler() = default;

    /// Called after the events of an instant, and at nextPass().
    virtual void run(const News &news) = 0;
    /// When a pass is due even if nothing happens before. `isAllQuiet` says that no job runs and no event is to come.
    virtual Seconds nextPass(bool /*isAllQuiet*/) const { return never; }
};

} // namespace corehour::engine
