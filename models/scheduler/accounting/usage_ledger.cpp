#include "models/scheduler/accounting/usage_ledger.h"

#include <cmath>
#include <utility>

namespace corehour::engine {
namespace {

constexpr std::int64_t halfLivesPerEpoch = 256;
/// Enough to take any double to zero.
constexpr std::int64_t mostHalvings = 4096;

} // namespace

UsageLedger::UsageLedger(std::size_t associationCount, Seconds origin, Seconds halfLife)
    : m_halfLife(halfLife)
    , m_epoch(origin)
    , m_now(origin)
    , m_lastRefresh(origin)
    , m_clockAtRefresh(clockAt(origin))
    , m_accounts(associationCount, {.since = origin})
{
}

void UsageLedger::advance(Seconds now, Seconds lastRefresh)
{
    m_now = now;
    if (m_halfLife > 0 && now - m_epoch >= halfLivesPerEpoch * m_halfLife) {
        const std::int64_t halfLives = (now - m_epoch) / (halfLivesPerEpoch * m_halfLife) * halfLivesPerEpoch;
        m_epoch += halfLives * m_halfLife;
        const int exponent = -static_cast<int>(std::min(halfLives, mostHalvings));
        for (AssociationIndex association = 0; association < m_accounts.size(); ++association) {
            noteChanging(association);
            Account &account = m_accounts[association];
            for (double *amount : {&account.settled, &account.clockSince, &account.atRefresh})
                *amount = std::ldexp(*amount, exponent);
        }
    } else if (lastRefresh == m_lastRefresh) {
        return;
    }
    m_lastRefresh = lastRefresh;
    m_clockAtRefresh = clockAt(lastRefresh);
}

void UsageLedger::startJob(AssociationIndex association, double usagePerSecond)
{
    Account &account = settle(association);
    noteChanging(association);
    ++account.jobs;
    account.rate += usagePerSecond;
}

void UsageLedger::endJob(AssociationIndex association, double usagePerSecond)
{
    Account &account = settle(association);
    account.rate = --account.jobs == 0 ? 0 : std::max(account.rate - usagePerSecond, 0.0);
}

void UsageLedger::noteChanging(AssociationIndex association)
{
    if (!std::exchange(m_accounts[association].isChanging, true))
        m_changing.push_back(association);
}

UsageLedger::Account &UsageLedger::settle(AssociationIndex association)
{
    Account &account = m_accounts[association];
    const double clock = clockAt(m_now);
    account.atRefresh = atLastRefresh(association);
    account.settled += account.rate * (clock - account.clockSince);
    account.since = m_now;
    account.clockSince = clock;
    return account;
}

/// The weight of all seconds up to this time, but for a constant factor.
double UsageLedger::clockAt(Seconds time) const
{
    const auto elapsed = static_cast<double>(time - m_epoch);
    return m_halfLife == 0 ? elapsed : std::exp2(elapsed / static_cast<double>(m_halfLife));
}

} // namespace corehour::engine
