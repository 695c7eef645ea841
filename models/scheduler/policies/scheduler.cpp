#include "models/scheduler/policies/scheduler.h"

#include "models/scheduler/policies/easy_pass.h"
#include "models/scheduler/policies/slurm_scheduler.h"

namespace corehour::engine {
namespace {

/// Runs one pass whenever resources are freed or the queue changes.
template <typename Pass>
class OnEveryChange : public Scheduler
{
public:
    explicit OnEveryChange(const Inputs &inputs)
        : m_pass(inputs.context)
    {
    }

    void run(const Events &events) override
    {
        // A job that starts in a later partition has held up others in its earlier ones for nothing.
        while ((events.release || events.queueChange) && m_pass.run()) {
        }
    }

private:
    Pass m_pass;
};

template <typename Type>
std::unique_ptr<Scheduler> makeScheduler(const Scheduler::Inputs &inputs)
{
    return std::make_unique<Type>(inputs);
}

} // namespace

PolicyDefinition definitionOf(Policy policy)
{
    switch (policy) {
    case Policy::Fcfs:
        return {{}, makeScheduler<OnEveryChange<OrderedPass>>};
    case Policy::Easy:
        return {{}, makeScheduler<OnEveryChange<EasyPass>>};
    case Policy::PriorityEasy:
        return {{.hasMultifactorPriority = true, .tellsOwnersApart = true}, makeScheduler<OnEveryChange<EasyPass>>};
    case Policy::Slurm:
        break;
    }
    return {{.hasMultifactorPriority = true,
             .preempts = true,
             .tellsOwnersApart = true,
             .allowsForKillWait = true,
             .timeLimitStep = minute},
            makeScheduler<SlurmScheduler>};
}

} // namespace corehour::engine
