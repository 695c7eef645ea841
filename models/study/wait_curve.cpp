#include "models/study/wait_curve.h"

#include <algorithm>
#include <cmath>

namespace corehour {

namespace {

/// In targets. It keeps the logarithm of a wait of zero finite.
constexpr double floorOfWait = 0.05;
constexpr double negligibleInTargets = 0.1;
/// Points that are closer show more of chance than of the slope.
constexpr double leastStepForSlope = 1.1;
constexpr double flattest = 0.5;

} // namespace

void WaitCurve::add(Point point)
{
    std::erase_if(m_points, [&point](const Point &other) { return other.load == point.load; });
    m_points.insert(std::ranges::upper_bound(m_points, point.load, {}, &Point::load), point);
    for (std::size_t index = 1; index < m_points.size(); ++index)
        m_points[index].wait = std::max(m_points[index].wait, m_points[index - 1].wait);
}

double WaitCurve::levelOf(double wait) const
{
    return std::log(wait / m_target + floorOfWait);
}

double WaitCurve::steepnessAtBottom() const
{
    const Point &lowest = m_points.front();
    const auto next = std::ranges::lower_bound(m_points, lowest.load * leastStepForSlope, {}, &Point::load);
    if (next == m_points.end())
        return lowest.steepness;
    return std::clamp((levelOf(next->wait) - levelOf(lowest.wait)) / std::log(next->load / lowest.load), flattest,
                      lowest.steepness);
}

double WaitCurve::waitAt(double load) const
{
    const auto above = std::ranges::lower_bound(m_points, load, {}, &Point::load);
    if (above == m_points.begin())
        return above->wait * std::pow(load / above->load, steepnessAtBottom());
    const Point &below = *(above - 1);
    const double step = std::log(load / below.load);
    const double level = above == m_points.end() ? levelOf(below.wait) + below.steepness * step
                                                 : std::lerp(levelOf(below.wait), levelOf(above->wait),
                                                             step / std::log(above->load / below.load));
    return (std::exp(level) - floorOfWait) * m_target;
}

std::optional<WaitCurve::Point> WaitCurve::within() const
{
    const auto first = std::ranges::upper_bound(m_points, m_target, {}, &Point::wait);
    return first == m_points.begin() ? std::nullopt : std::optional(*(first - 1));
}

std::optional<WaitCurve::Point> WaitCurve::beyond() const
{
    const auto first = std::ranges::upper_bound(m_points, m_target, {}, &Point::wait);
    return first == m_points.end() ? std::nullopt : std::optional(*first);
}

double WaitCurve::limit() const
{
    const std::optional<Point> low = within();
    const std::optional<Point> high = beyond();
    double load = 0;
    if (!low) {
        load = high->load * std::pow(m_target / high->wait, 1 / steepnessAtBottom());
    } else {
        const double steepness =
            high ? (levelOf(high->wait) - levelOf(low->wait)) / std::log(high->load / low->load) : low->steepness;
        load = low->load * std::exp((levelOf(m_target) - levelOf(low->wait)) / steepness);
    }
    return std::clamp(load, leastLoad, mostLoad);
}

/// Past its limit, a queue's wait depends on how long it is left to grow. So all are taken to grow alike from there.
double WaitCurve::strainAt(double load) const
{
    const double most = limit();
    return strainOf(load > most && most > leastLoad ? std::pow(load / most, usualSteepness) : waitAt(load) / m_target);
}

double strainOf(double waitInTargets)
{
    return std::log(waitInTargets + negligibleInTargets);
}

} // namespace corehour
