#pragma once

#include "models/formats/history/attempt.h"
#include "models/workload/time_zone.h"

#include <span>

namespace corehour {

/// Adds up recorded hours and waits.
class UsageTally
{
public:
    explicit UsageTally(const TimeZone &zone)
        : m_zone(zone)
    {
    }

    /// The attempts of one job, in order of time.
    void addJob(std::span<const RecordedAttempt> attempts);
    void writeTo(Reconciliation &reconciliation) const;

private:
    void addHours(const RecordedAttempt &attempt);
    void turnToMonthOf(double instant);

    const TimeZone &m_zone;
    std::map<Date, Usage> m_months;
    /// The month last used, which is nearly always the next one needed.
    Usage *m_month = nullptr;
    double m_monthStart = 0;
    double m_monthEnd = 0;
    double m_waitSeconds = 0;
    std::int64_t m_waits = 0;
};

} // namespace corehour
