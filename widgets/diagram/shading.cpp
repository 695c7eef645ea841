#include "widgets/diagram/shading.h"

#include "models/analysis/replay/metrics.h"
#include "models/core/quantity_text.h"
#include "models/core/user_text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace corehour {
namespace {

/// Where each step but the first begins.
using Thresholds = std::array<double, shadeSteps - 1>;

const Thresholds &thresholdsOf(Shading shading)
{
    static constexpr Thresholds shares{0.25, 0.5, 0.75, 0.9};
    static constexpr Thresholds seconds{10 * minute, hour, 4 * hour, day};
    return shading == Shading::Wait ? seconds : shares;
}

std::size_t stepOf(Shading shading, double figure)
{
    return std::ranges::count_if(thresholdsOf(shading), [figure](double from) { return figure >= from; });
}

/// As it is written, so that 75% never has the colour of "50% to 75%".
double wholePercent(double share)
{
    return std::round(share * 100) / 100;
}

Shade useOf(const NodeType &type, double nodes, const GroupUse &held, bool areGpusUsed)
{
    const double cores = held.cores / nodes / type.schedulableCores();
    const std::string coresText = userText("{} of cores busy", formatPercent(cores));
    if (type.gpuCount() == 0)
        return {stepOf(Shading::Utilisation, wholePercent(cores)), {coresText}};
    // Many logs do not record GPUs, and their nodes would seem to stand idle.
    if (!areGpusUsed)
        return {stepOf(Shading::Utilisation, wholePercent(cores)), {coresText, userText("No GPU use recorded")}};
    const double gpus = held.gpus / nodes / type.gpuCount();
    return {stepOf(Shading::Utilisation, wholePercent(gpus)),
            {userText("{} of GPUs busy", formatPercent(gpus)), coresText}};
}

Shade waitOf(const JobGroupFigures &figures)
{
    if (figures.jobs == 0)
        return {{}, {userText("No job started here")}};
    return {stepOf(Shading::Wait, figures.meanWait()),
            {userText("Mean wait {}", formatRoughDuration(figures.meanWait())),
             userPlural("{} job", "{} jobs", figures.jobs)}};
}

} // namespace

Shade shadeOf(Shading shading, const Scenario &scenario, const Metrics &metrics, std::size_t group)
{
    if (shading == Shading::None || scenario.groups[group].count == 0)
        return {};
    const double nodes = metrics.nodesInService[group];
    if (nodes == 0)
        return {{}, {userText("Not in the replay")}};
    if (shading == Shading::Wait)
        return waitOf(metrics.queueing.waits.byNodeGroup[group]);
    const std::vector<GroupUse> &use = metrics.use.groups;
    return useOf(*findById(scenario.nodeTypes, scenario.groups[group].type), nodes, use[group],
                 std::ranges::any_of(use, [](const GroupUse &held) { return held.gpus > 0; }));
}

std::string shadingTitle(Shading shading)
{
    return shading == Shading::Wait
               ? userText("Mean wait of the jobs that started on each group, in the replay")
               : userText("Share busy in the replay: of the GPUs where jobs use them, else of the cores");
}

std::string stepName(Shading shading, std::size_t step)
{
    const auto threshold = [shading](std::size_t index) {
        const double figure = thresholdsOf(shading).at(index);
        return shading == Shading::Wait ? formatDuration(static_cast<Seconds>(figure)) : formatPercent(figure);
    };
    if (step == 0)
        return userText("under {}", threshold(step));
    if (step + 1 == shadeSteps)
        return userText("{} or more", threshold(step - 1));
    return userText("{} to {}", threshold(step - 1), threshold(step));
}

} // namespace corehour
