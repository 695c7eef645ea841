#include "models/scheduler/bank.h"

#include "models/core/strings.h"
#include "models/scheduler/charge_rate.h"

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

Bank::Bank(const Scenario &scenario, const Cluster &cluster, const Workload &workload, const AccountTree &accounts,
           const ReplayClock &clock)
    : m_scenario(scenario)
    , m_cluster(cluster)
    , m_workload(workload)
    , m_accounts(accounts)
    , m_clock(clock)
    , m_now(clock.firstSubmission)
{
}

Seconds Bank::nextChange() const
{
    return std::min(m_renewals.empty() ? never : m_renewals.top().first,
                    m_returns.empty() ? never : m_returns.top().time);
}

void Bank::advance(Seconds now)
{
    m_now = now;
    while (!m_renewals.empty() && m_renewals.top().first <= now) {
        const PurseIndex purse = m_renewals.top().second;
        m_renewals.pop();
        m_purses[purse].renew();
        m_renewals.emplace(m_purses[purse].nextRenewal(), purse);
        m_richer.push_back(purse);
    }
    for (; !m_returns.empty() && m_returns.top().time <= now; m_returns.pop()) {
        m_purses[m_returns.top().purse].giveBack(m_returns.top().amount);
        m_richer.push_back(m_returns.top().purse);
    }
}

const Bill &Bank::billOf(JobIndex job, const JobKind &kind)
{
    std::optional<Bill> &known = grownAt(m_billByKind, kind.index);
    if (!known)
        known = makeBill(job, kind);
    m_bill = *known;
    std::erase_if(m_bill.purses,
                  [&](PurseIndex purse) { return !m_purses[purse].isOpenAt(m_workload.jobs.submit[job]); });
    return m_bill;
}

Bill Bank::makeBill(JobIndex job, const JobKind &kind)
{
    const double rate = expectedChargeRateOf(kind, m_cluster, m_scenario.scheduling.priority.billingMode);
    Bill bill{.amount = kind.timeLimit < year ? std::round(rate * static_cast<double>(kind.timeLimit)) : 0,
              .isFree = rate == 0};
    for (std::uint32_t allocation = 0; allocation < m_scenario.allocations.size(); ++allocation) {
        if (!covers(m_scenario.allocations[allocation], kind, accountOf(m_accounts, kind.association)))
            continue;
        if (const auto purse = purseFor(allocation, job, kind.association))
            bill.purses.push_back(*purse);
    }
    return bill;
}

/// A user stands in for an account that the history lacks. Jobs with neither would all share one holder's units.
std::optional<PurseIndex> Bank::purseFor(std::uint32_t allocation, JobIndex job, AssociationIndex association)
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
    const auto [entry, isNew] = m_purseByHolder.try_emplace({allocation, isUsers, name});
    if (isNew)
        entry->second = open(allocation, job, name);
    return entry->second;
}

std::optional<PurseIndex> Bank::open(std::uint32_t allocation, JobIndex job, std::string_view holder)
{
    const Allocation &terms = m_scenario.allocations[allocation];
    const std::vector<Allowance> allowances = allowancesOf(terms, m_scenario, holder);
    if (allowances.empty())
        return std::nullopt;
    const auto index = static_cast<PurseIndex>(m_purses.size());
    m_renewals.emplace(m_purses.emplace_back(terms, allowances, m_clock).nextRenewal(), index);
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

bool Bank::canPay(const Bill &bill) const
{
    return std::ranges::any_of(bill.purses, [&](PurseIndex purse) { return m_purses[purse].canPay(bill.amount); });
}

bool Bank::hold(JobIndex job, const Bill &bill)
{
    for (const PurseIndex index : bill.purses) {
        Purse &purse = m_purses[index];
        if (!bill.isFree && !purse.canPay(bill.amount))
            continue;
        purse.take(purse.holdFor(bill.amount));
        m_tickets[job] = {.purse = index, .heldAt = m_now, .held = purse.holdFor(bill.amount)};
        return true;
    }
    return bill.purses.empty();
}

std::optional<Seconds> Bank::patienceWith(const Bill &bill) const
{
    std::optional<Seconds> longest;
    bool mayBePaid = false;
    for (const PurseIndex index : bill.purses) {
        const Purse &purse = m_purses[index];
        mayBePaid = mayBePaid || purse.mayEverPay(bill.amount);
        if (purse.allocation().whenShort == WhenShort::Wait)
            longest = std::max(longest.value_or(1), purse.allocation().longestWait);
    }
    return mayBePaid ? longest : std::nullopt;
}

void Bank::charge(std::uint32_t index, const Attempt &attempt, const JobKind &kind, const Placement &placement)
{
    const auto found = m_tickets.find(attempt.job);
    if (found == m_tickets.end())
        return;
    Ticket &ticket = found->second;
    const double rate = chargeRateOf(kind, placement, m_cluster, m_scenario.scheduling.priority.billingMode);
    const double amount = std::round(rate * static_cast<double>(attempt.end - attempt.start));
    ticket.charged += amount;
    if (amount > 0)
        m_charges.push_back({m_purses[ticket.purse].inUnits(amount), index, ticket.purse});
}

void Bank::settle(JobIndex job)
{
    const auto entry = m_tickets.extract(job);
    if (!entry)
        return;
    const Ticket &ticket = entry.mapped();
    Purse &purse = m_purses[ticket.purse];
    if (ticket.charged > ticket.held)
        purse.take(ticket.charged - ticket.held);
    else if (!purse.hasExpired(ticket.heldAt))
        purse.giveBack(ticket.held - ticket.charged);
    m_richer.push_back(ticket.purse);
    if (purse.allocation().renewal == Renewal::Sliding) {
        m_returns.push({m_now + purse.allocation().window, ticket.purse, ticket.charged});
        advance(m_now);
    }
}

void Bank::writeTo(Schedule &schedule)
{
    std::ranges::sort(m_charges, {}, &Charge::attempt);
    schedule.holdings = std::move(m_holdings);
    schedule.grants = std::move(m_grants);
    schedule.charges = std::move(m_charges);
}

} // namespace corehour::engine
