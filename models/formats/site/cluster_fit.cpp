#include "models/formats/site/cluster_fit.h"

#include "models/formats/cluster/node_folding.h"
#include "models/formats/cluster/open_questions.h"
#include "models/formats/cluster/other_scheduler.h"
#include "models/formats/site/fit/listed_nodes.h"
#include "models/formats/site/fit/recorded_hardware.h"
#include "models/formats/site/fit/reservation_zone.h"
#include "models/formats/site/fit/version_defaults.h"

namespace corehour {

Names fitClusterToRecord(Scenario &scenario, const Workload &workload)
{
    const auto isUp = [](const NodeGroup &group) { return group.listedAs == ListedState::Up; };
    if (std::ranges::all_of(scenario.groups, isUp) && !hasOpenQuestions(scenario.scheduling)
        && !cluster::runsOtherScheduler(scenario.scheduling))
        return {};
    Scenario fitted = cluster::withAllListedNodes(scenario);
    auto layout = layOutNodes(fitted);
    // What is wrong with such a design is shown among its problems.
    if (!layout || layout->names.empty())
        return {};
    const Workload none;
    const fit::Record record(workload.origin.recipeHash ? none : workload, std::move(layout->names));
    Names sentences;
    fit::completeOtherScheduler(fitted, record, sentences);
    fit::settleVersionDefaults(fitted, record, sentences);
    fit::settleReservationZone(fitted, record, sentences);
    fit::settleListedNodes(fitted, record, sentences);
    scenario = std::move(fitted);
    return sentences;
}

Status checkTimeZoneIsSettled(const Scenario &scenario, const Workload &workload)
{
    const Reservation *doubtful = fit::reservationInDoubt(scenario, workload);
    if (!doubtful)
        return {};
    return fail(
        userText("The reservation {} is in the site's local time and the jobs are in epoch time, and the history "
                 "does not show how the two differ. Give the site's time zone, as with --timezone Europe/Zurich.",
                 nameOf(*doubtful)));
}

} // namespace corehour
