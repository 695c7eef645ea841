#include "models/formats/history/usage_tally.h"

#include <algorithm>

namespace corehour {

void UsageTally::addJob(std::span<const RecordedAttempt> attempts)
{
    for (const RecordedAttempt &attempt : attempts) {
        if (ranAndEnded(attempt.outcome))
            addHours(attempt);
    }
    const RecordedAttempt &first = attempts.front();
    if (first.hasWait && ranAndEnded(first.outcome) && attempts.back().outcome >= RecordedOutcome::GaveUp) {
        m_waitSeconds += first.waitSeconds;
        ++m_waits;
    }
}

void UsageTally::writeTo(Reconciliation &reconciliation) const
{
    reconciliation.usageByMonth = m_months;
    for (const auto &[month, usage] : m_months) {
        reconciliation.usage.coreHours += usage.coreHours;
        reconciliation.usage.gpuHours += usage.gpuHours;
    }
    if (m_waits > 0)
        reconciliation.meanWaitSeconds = m_waitSeconds / static_cast<double>(m_waits);
}

void UsageTally::addHours(const RecordedAttempt &attempt)
{
    double from = attempt.start();
    while (from < attempt.end()) {
        if (from < m_monthStart || from >= m_monthEnd)
            turnToMonthOf(from);
        const double until = std::min(attempt.end(), m_monthEnd);
        const double hours = (until - from) / hour;
        m_month->coreHours += hours * attempt.allocatedCores;
        m_month->gpuHours += hours * attempt.allocatedGpus;
        from = until;
    }
}

void UsageTally::turnToMonthOf(double instant)
{
    const auto second = static_cast<Seconds>(instant);
    const Date date = dateOf(m_zone.wallTimeAt(second));
    const Date first{date.year, date.month, 1};
    const Date next = date.month == 12 ? Date{date.year + 1, 1, 1} : Date{date.year, date.month + 1, 1};
    m_month = &m_months[first];
    m_monthStart = static_cast<double>(m_zone.instantAt(startOf(first)));
    m_monthEnd = static_cast<double>(m_zone.instantAt(startOf(next), second + 1));
}

} // namespace corehour
