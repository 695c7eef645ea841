#include "models/analysis/replay/monthly_use.h"

#include "models/analysis/replay/availability.h"

namespace corehour {
namespace {

constexpr int mostMonths = 24;

int monthNumberOf(Seconds instant)
{
    const Date date = dateOf(instant);
    return date.year * 12 + date.month - 1;
}

std::vector<MonthlyUse> emptyMonths(const Period &period, std::size_t typeCount)
{
    const int first = monthNumberOf(period.begin);
    const int step = divideRoundingUp(monthNumberOf(period.end - 1) - first + 1, mostMonths);
    std::vector<MonthlyUse> months;
    Seconds begin = period.begin;
    for (int next = first + step; begin < period.end; next += step) {
        const Seconds end = std::min(startOf({next / 12, next % 12 + 1, 1}), period.end);
        if (period.overlapWith(begin, end) > 0)
            months.push_back({period.within(begin, end), std::vector<TypeMonth>(typeCount)});
        begin = end;
    }
    return months;
}

/// Mean numbers, by node type.
struct CoresAndGpus {
    double cores = 0;
    double gpus = 0;
};

void measureUseIn(MonthlyUse &month, const ReplayView &replay)
{
    const std::vector<std::size_t> typeOfGroup = replay.typeIndexOfGroups();
    std::vector<CoresAndGpus> held(month.types.size());
    for (const Attempt &attempt : replay.schedule.attempts) {
        const Seconds overlap = month.period.overlapWith(attempt.start, attempt.end);
        if (overlap == 0)
            continue;
        const double share = toHours(overlap) / toHours(month.period.length());
        for (const NodeRange &range : replay.schedule.rangesOf(attempt)) {
            CoresAndGpus &ofType = held[typeOfGroup[replay.layout.groups[range.firstNode]]];
            ofType.cores += share * range.nodeCount * range.cores;
            ofType.gpus += share * range.nodeCount * range.gpus;
        }
    }

    const std::vector<double> nodesOfGroup = meanNodesInService(replay, month.period);
    std::vector<double> nodes(month.types.size());
    for (std::size_t group = 0; group < nodesOfGroup.size(); ++group)
        nodes[typeOfGroup[group]] += nodesOfGroup[group];
    const bool knowsGpus = !replay.workload.recordsNoGpus();
    const auto shareOf = [](double part, double whole) {
        return whole > 0 ? std::optional(part / whole) : std::nullopt;
    };
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const NodeType &type = replay.scenario.nodeTypes[index];
        month.types[index].cores = shareOf(held[index].cores, nodes[index] * type.schedulableCores());
        if (knowsGpus)
            month.types[index].gpus = shareOf(held[index].gpus, nodes[index] * type.gpuCount());
    }
}

} // namespace

std::vector<MonthlyUse> measureMonths(const ReplayView &replay, std::span<const FirstStart> starts)
{
    std::vector<MonthlyUse> months = emptyMonths(replay.period, replay.scenario.nodeTypes.size());
    for (MonthlyUse &month : months)
        measureUseIn(month, replay);
    for (const FirstStart &start : starts) {
        const auto month = std::ranges::upper_bound(months, replay.workload.jobs.submit[start.attempt->job], {},
                                                    [](const MonthlyUse &each) { return each.period.end; });
        TypeMonth &figures = month->types[start.nodeType];
        ++figures.jobs;
        figures.waitSeconds += static_cast<double>(start.wait);
    }
    return months;
}

} // namespace corehour
