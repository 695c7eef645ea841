#include "models/scheduler/runtime/failures.h"

#include "models/core/quantity_text.h"
#include "models/scheduler/runtime/service_dates.h"

#include <cmath>

namespace corehour::engine {
namespace {

constexpr double mostFailures = 2e6;
/// Assumed: two repairs in three take between half and twice the median.
constexpr double repairSpread = 2;

double meanSecondsToFailure(const NodeType &type)
{
    return 1000 * day / type.failuresPer1000Days;
}

} // namespace

Result<Failures> Failures::compile(const Scenario &scenario, const Cluster &cluster, const ReplayClock &clock,
                                   std::uint64_t seed)
{
    Failures failures;
    double expected = 0;
    for (const NodeClass &nodeClass : cluster.classes) {
        if (nodeClass.type->failuresPer1000Days <= 0)
            continue;
        const TimeSpan span = serviceSpanOf(nodeClass, scenario, clock);
        const TimeSpan service{std::max(span.from, clock.firstSubmission), std::min(span.until, clock.horizon())};
        nodeClass.nodes.forEach([&](NodeIndex node) {
            const RandomStream random(seed, "node failure", Hasher().add(cluster.names[node]).result());
            failures.m_nodes.push_back({node, nodeClass.type, service, random});
            failures.drawFailure(failures.m_nodes.size() - 1, service.from);
            expected += static_cast<double>(service.until - service.from) / meanSecondsToFailure(*nodeClass.type);
        });
    }
    if (expected > mostFailures) {
        return fail(userText("Nodes would fail about {} times, and at most {} failures can be simulated. Check "
                             "the node types' failure rates, which are per 1,000 days.",
                             formatSignificant(expected, 2), formatFixed(mostFailures, 0)));
    }
    return failures;
}

void Failures::drawFailure(std::size_t index, Seconds after)
{
    FailingNode &failing = m_nodes[index];
    const double gap = 1 - std::log(1 - failing.random.uniform()) * meanSecondsToFailure(*failing.type);
    if (gap < static_cast<double>(failing.service.until - after))
        m_failures.push({after + static_cast<Seconds>(gap), index});
}

std::optional<NodeIndex> Failures::takeRepaired(Seconds now)
{
    if (nextTimeIn(m_repairs) > now)
        return std::nullopt;
    const NodeIndex node = m_repairs.top().subject;
    m_repairs.pop();
    return node;
}

std::optional<NodeIndex> Failures::takeFailed(Seconds now)
{
    if (nextTimeIn(m_failures) > now)
        return std::nullopt;
    const std::size_t index = m_failures.top().subject;
    m_failures.pop();
    FailingNode &failing = m_nodes[index];
    const double repair = failing.random.logNormal(static_cast<double>(failing.type->repairTime), repairSpread);
    const Seconds end = now + std::clamp<Seconds>(std::llround(repair), 1, longestDuration);
    m_outages.push_back({now, end, failing.node, 1, OutageCause::Failure});
    m_repairs.push({end, failing.node});
    drawFailure(index, end);
    return failing.node;
}

} // namespace corehour::engine
