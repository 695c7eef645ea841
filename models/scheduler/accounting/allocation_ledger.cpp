#include "models/scheduler/accounting/allocation_ledger.h"

#include "models/core/strings.h"
#include "models/scheduler/accounting/billing.h"

#include <cmath>

namespace corehour::engine {
namespace {

bool covers(const Allocation &allocation, const JobKind &kind, std::string_view account)
{
    const auto lists = [](const Names &ids, std::string_view id) {
        return ids.empty() || std::ranges::count(ids, id) > 0;
    };
    const bool hasGpus = kind.shape->nominal.gpus > 0;
    return matchesAny(allocation.accounts, account) && lists(allocation.partitions, kind.partition->id)
           && lists(allocation.qos, kind.qos ? std::string_view(kind.qos->id) : "")
           && (allocation.jobs == AllocationJobs::All || (allocation.jobs == AllocationJobs::WithGpus) == hasGpus);
}

/// Empty for a user directly under root.
std::string_view accountOf(const AccountTree &accounts, AssociationIndex association)
{
    const AssociationIndex parent = accounts[association].parent;
    return parent == AccountTree::root ? std::string_view() : accounts[parent].settings.name;
}

} // namespace

AllocationLedger::AllocationLedger(const Scenario &scenario, const Cluster &cluster, const Workload &workload,
                                   const AccountTree &accounts, const ReplayClock &clock)
    : m_scenario(scenario)
    , m_cluster(cluster)
    , m_workload(workload)
    , m_accounts(accounts)
    , m_clock(clock)
    , m_now(clock.firstSubmission)
{
}

void AllocationLedger::advance(Seconds now)
{
    m_now = now;
    while (nextTimeIn(m_renewals) <= now) {
        const BalanceIndex balance = m_renewals.top().subject;
        m_renewals.pop();
        m_balances[balance].renew();
        m_renewals.push({m_balances[balance].nextRenewal(), balance});
        m_credited.push_back(balance);
    }
    for (; nextTimeIn(m_returns) <= now; m_returns.pop()) {
        m_balances[m_returns.top().balance].giveBack(m_returns.top().amount);
        m_credited.push_back(m_returns.top().balance);
    }
}

const Bill &AllocationLedger::billOf(JobIndex job, const JobKind &kind)
{
    std::optional<Bill> &known = grownAt(m_billByKind, kind.index);
    if (!known)
        known = makeBill(job, kind);
    m_bill = *known;
    std::erase_if(m_bill.balances,
                  [&](BalanceIndex balance) { return !m_balances[balance].isOpenAt(m_workload.jobs.submit[job]); });
    return m_bill;
}

Bill AllocationLedger::makeBill(JobIndex job, const JobKind &kind)
{
    const double rate = expectedChargeRateOf(kind, m_cluster, m_scenario.scheduling.priority.billingMode);
    Bill bill{.amount = kind.timeLimit < year ? std::round(rate * static_cast<double>(kind.timeLimit)) : 0,
              .isFree = rate == 0};
    for (std::uint32_t allocation = 0; allocation < m_scenario.allocations.size(); ++allocation) {
        if (!covers(m_scenario.allocations[allocation], kind, accountOf(m_accounts, kind.association)))
            continue;
        if (const auto balance = balanceFor(allocation, job, kind.association))
            bill.balances.push_back(*balance);
    }
    return bill;
}

/// A user stands in for an account that the history lacks. Jobs with neither would all share one holder's units.
std::optional<BalanceIndex> AllocationLedger::balanceFor(std::uint32_t allocation, JobIndex job,
                                                         AssociationIndex association)
{
    const AllocationHolder holder = m_scenario.allocations[allocation].holder;
    const std::string_view account = accountOf(m_accounts, association);
    const bool isUsers =
        holder == AllocationHolder::EachUser || (holder == AllocationHolder::EachAccount && account.empty());
    std::string_view name;
    if (holder != AllocationHolder::Together) {
        name = isUsers ? m_accounts[association].settings.name : account;
        if (name.empty())
            return std::nullopt;
    }
    const auto [entry, isNew] = m_balanceByHolder.try_emplace({allocation, isUsers, name});
    if (isNew)
        entry->second = open(allocation, job, name);
    return entry->second;
}

std::optional<BalanceIndex> AllocationLedger::open(std::uint32_t allocation, JobIndex job, std::string_view holder)
{
    const Allocation &terms = m_scenario.allocations[allocation];
    const std::vector<Allowance> allowances = allowancesOf(terms, m_scenario, holder);
    if (allowances.empty())
        return std::nullopt;
    const auto index = static_cast<BalanceIndex>(m_balances.size());
    m_renewals.push({m_balances.emplace_back(terms, allowances, m_clock).nextRenewal(), index});
    advance(m_now);

    m_holdings.push_back({allocation, job});
    if (const Seconds period = nominalPeriodOf(terms); period > 0 && terms.basis != AllocationBasis::Unlimited) {
        for (const Allowance &allowance : allowances) {
            const TimeSpan span = m_clock.spanOf(allowance.life);
            m_grants.push_back({span.from, span.until, allowance.units * year / static_cast<double>(period), index});
        }
    }
    return index;
}

bool AllocationLedger::canPay(const Bill &bill) const
{
    return std::ranges::any_of(bill.balances,
                               [&](BalanceIndex balance) { return m_balances[balance].canPay(bill.amount); });
}

bool AllocationLedger::hold(JobIndex job, const Bill &bill)
{
    for (const BalanceIndex index : bill.balances) {
        Balance &balance = m_balances[index];
        if (!bill.isFree && !balance.canPay(bill.amount))
            continue;
        balance.take(balance.holdFor(bill.amount));
        m_holds[job] = {.balance = index, .heldAt = m_now, .amount = balance.holdFor(bill.amount)};
        return true;
    }
    return bill.balances.empty();
}

std::optional<Seconds> AllocationLedger::longestWaitFor(const Bill &bill) const
{
    std::optional<Seconds> longest;
    bool mayBePaid = false;
    for (const BalanceIndex index : bill.balances) {
        const Balance &balance = m_balances[index];
        mayBePaid = mayBePaid || balance.mayEverPay(bill.amount);
        if (balance.allocation().whenShort == WhenShort::Wait)
            longest = std::max(longest.value_or(1), balance.allocation().longestWait);
    }
    return mayBePaid ? longest : std::nullopt;
}

void AllocationLedger::charge(std::uint32_t index, const Attempt &attempt, const JobKind &kind,
                              const Placement &placement)
{
    const auto found = m_holds.find(attempt.job);
    if (found == m_holds.end())
        return;
    Hold &hold = found->second;
    const double rate = chargeRateOf(kind, placement, m_cluster, m_scenario.scheduling.priority.billingMode);
    const double amount = std::round(rate * static_cast<double>(attempt.end - attempt.start));
    hold.charged += amount;
    if (amount > 0)
        m_charges.push_back({m_balances[hold.balance].inUnits(amount), index, hold.balance});
}

void AllocationLedger::settle(JobIndex job)
{
    const auto entry = m_holds.extract(job);
    if (!entry)
        return;
    const Hold &hold = entry.mapped();
    Balance &balance = m_balances[hold.balance];
    if (hold.charged > hold.amount)
        balance.take(hold.charged - hold.amount);
    else if (!balance.hasExpired(hold.heldAt))
        balance.giveBack(hold.amount - hold.charged);
    m_credited.push_back(hold.balance);
    if (balance.allocation().renewal == Renewal::Sliding) {
        m_returns.push({m_now + balance.allocation().window, hold.balance, hold.charged});
        advance(m_now);
    }
}

void AllocationLedger::writeTo(Schedule &schedule)
{
    std::ranges::sort(m_charges, {}, &Charge::attempt);
    schedule.holdings = std::move(m_holdings);
    schedule.grants = std::move(m_grants);
    schedule.charges = std::move(m_charges);
}

} // namespace corehour::engine
