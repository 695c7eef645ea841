#pragma once

#include <optional>
#include <vector>

namespace corehour {

/// The least and the most sustainable load that is looked for.
constexpr double leastLoad = 0.25;
constexpr double mostLoad = 8;

/// Near its target, a wait grows about as this power of the load.
constexpr double usualSteepness = 8;

/// How one pool's wait on one cluster grows with its load: straight between the trials, in the logarithms of both.
class WaitCurve
{
public:
    struct Point {
        double load = 1;
        double wait = 0;
        /// Of the curve beyond it, as a power of the load, where no other point shows that.
        double steepness = usualSteepness;
    };

    explicit WaitCurve(double target = 1)
        : m_target(target)
    {
    }

    /// A wait that is shorter than one at a lower load is chance, and counts as that one.
    void add(Point point);

    double target() const { return m_target; }
    /// By load. There must be one for all that follows.
    const std::vector<Point> &points() const { return m_points; }

    double waitAt(double load) const;
    /// The load at which the wait reaches the target, between leastLoad and mostLoad.
    double limit() const;
    /// The last point within the target, and the first beyond it.
    std::optional<Point> within() const;
    std::optional<Point> beyond() const;
    /// Below the lowest point. It is flatter than that says where the next shows it to be, as under caps.
    double steepnessAtBottom() const;

    /// How badly the pool fares at this load: see strainOf().
    double strainAt(double load) const;

private:
    double levelOf(double wait) const;

    double m_target;
    std::vector<Point> m_points;
};

/// The logarithm of a wait, in targets. Waits under a tenth of the target count for little.
double strainOf(double waitInTargets);

} // namespace corehour
