#include "models/inference/queue_order.h"

#include "models/core/random_stream.h"

#include <cmath>
#include <numbers>
#include <unordered_map>

namespace corehour::inference {

namespace {

constexpr std::size_t mostPairs = 4000;
constexpr std::int64_t fewestPairs = 50;
/// Of the pairs that submission gets wrong: the least share that another order must put right, and how many they must be.
constexpr double leastShareMended = 0.2;
constexpr double leastShareOutOfOrder = 0.05;
constexpr std::int64_t ageWeight = 1000;
constexpr std::array<std::int64_t, 7> fairShareWeights{10, 30, 100, 300, 1000, 3000, 10000};

/// The first started at this time, while the second went on waiting.
struct Overtaking {
    Seconds time = 0;
    JobIndex ahead = 0;
    JobIndex behind = 0;
    /// The first's less the second's.
    double age = 0;
    double fairShare = 0;
};

std::vector<Overtaking> pairsIn(const Record &record, const std::vector<Seconds> &queued)
{
    const JobColumns &jobs = record.jobs().jobs;
    std::vector<JobIndex> joining;
    std::ranges::copy_if(record.order().byStart(), std::back_inserter(joining), [&](JobIndex job) { return record.startOf(job) - queued[job] >= shortestHole; });
    std::ranges::stable_sort(joining, {}, [&queued](JobIndex job) { return queued[job]; });
    const auto sizeOf = [&jobs](JobIndex job) { return std::uint64_t{jobs.partitions[job]} << 32U | jobs.request[job]; };

    std::unordered_map<std::uint64_t, std::vector<JobIndex>> waiting;
    RandomStream random(1, "pairs of jobs");
    std::vector<Overtaking> pairs;
    auto next = joining.begin();
    for (const JobIndex job : record.order().byStart()) {
        const Seconds now = record.startOf(job);
        for (; next != joining.end() && queued[*next] < now; ++next)
            waiting[sizeOf(*next)].push_back(*next);
        std::vector<JobIndex> &rivals = waiting[sizeOf(job)];
        while (!rivals.empty()) {
            JobIndex &rival = rivals[random.below(std::ssize(rivals))];
            if (record.startOf(rival) - now < shortestHole / 2) {
                rival = rivals.back();
                rivals.pop_back();
                continue;
            }
            if (record.ownerOf(rival) != record.ownerOf(job) && record.limitOf(rival) <= record.limitOf(job))
                pairs.push_back({now, job, rival});
            break;
        }
    }
    const std::size_t stride = divideRoundingUp(std::ssize(pairs) + 1, mostPairs);
    std::erase_if(pairs, [stride, place = std::size_t{0}](const Overtaking &) mutable { return place++ % stride != 0; });
    return pairs;
}

/// Decayed usage, as the scheduler keeps it.
class Usage
{
public:
    void changeRate(double cores, Seconds now)
    {
        m_amount = at(now);
        m_since = now;
        m_cores += cores;
    }

    double at(Seconds now) const { return std::lerp(m_cores, m_amount, std::exp2(-toDays(now - m_since) / toDays(Priority().halfLife))); }

private:
    double m_amount = 0;
    double m_cores = 0;
    Seconds m_since = 0;
};

/// As under Fair Tree, a user's factor is the share of the users who rank behind: by their account's usage, then theirs.
void addFairShares(std::vector<Overtaking> &pairs, const Record &record)
{
    const JobColumns &jobs = record.jobs().jobs;
    std::unordered_map<StringId, Usage> accounts;
    std::map<std::pair<StringId, StringId>, Usage> users;
    for (const JobIndex job : record.order().byStart())
        users[{jobs.account[job], jobs.user[job]}];
    auto next = pairs.begin();
    const auto compare = [&](Overtaking &pair) {
        const auto rankOf = [&](const auto &user) { return std::pair(accounts[user.first.first].at(pair.time), user.second.at(pair.time)); };
        const auto ahead = rankOf(*users.find({jobs.account[pair.ahead], jobs.user[pair.ahead]}));
        const auto behind = rankOf(*users.find({jobs.account[pair.behind], jobs.user[pair.behind]}));
        for (const auto &user : users) {
            const auto rank = rankOf(user);
            pair.fairShare += (int{rank > ahead} - int{rank > behind}) / static_cast<double>(users.size());
        }
    };
    const auto change = [&](JobIndex job, int sign, Seconds now) {
        for (; next != pairs.end() && next->time <= now; ++next)
            compare(*next);
        const auto cores = static_cast<double>(sign * record.coresOf(job));
        accounts[jobs.account[job]].changeRate(cores, now);
        users[{jobs.account[job], jobs.user[job]}].changeRate(cores, now);
    };
    record.order().follow([&](JobIndex job) { change(job, -1, record.endOf(job)); }, [&](JobIndex job) { change(job, 1, record.startOf(job)); });
}

double shareOf(std::span<const Overtaking> pairs, const auto &isRight)
{
    return static_cast<double>(std::ranges::count_if(pairs, isRight)) / static_cast<double>(pairs.size());
}

} // namespace

std::optional<FoundOrder> findQueueOrder(const Record &record, std::span<const Delay> delays)
{
    const JobColumns &jobs = record.jobs().jobs;
    std::vector<Seconds> queued(jobs.submit.size());
    for (const JobIndex job : record.order().byStart())
        queued[job] = record.readyAt(job);
    for (const Delay &delay : delays)
        queued[delay.job] = std::max(queued[delay.job], jobs.submit[delay.job] + delay.hold);
    std::vector<Overtaking> pairs = pairsIn(record, queued);
    if (std::ssize(pairs) < fewestPairs)
        return std::nullopt;

    FoundOrder found{.pairs = std::ssize(pairs), .agreementOfSubmission = shareOf(pairs, [](const Overtaking &pair) { return pair.ahead < pair.behind; })};
    if (getenv("V")) fmt::print("  pairs {} fifo {:.3f}\n", found.pairs, found.agreementOfSubmission);
    if (1 - found.agreementOfSubmission < leastShareOutOfOrder)
        return std::nullopt;
    addFairShares(pairs, record);
    for (Overtaking &pair : pairs) {
        const auto ageOf = [&](JobIndex job) { return std::min(toDays(pair.time - queued[job]) / toDays(Priority().maxAge), 1.0); };
        pair.age = ageOf(pair.ahead) - ageOf(pair.behind);
    }
    for (const std::int64_t weight : fairShareWeights) {
        const double agreement = shareOf(pairs, [weight](const Overtaking &pair) { return pair.age * ageWeight + pair.fairShare * static_cast<double>(weight) > 0; });
        if (getenv("V")) fmt::print("  {}:{:.3f}", weight, agreement);
        if (agreement > found.agreement) {
            found.agreement = agreement;
            found.priority = {.ageWeight = ageWeight, .fairShareWeight = weight};
        }
    }
    if (getenv("V")) fmt::print("\n");
    const bool isBetter = found.agreement - found.agreementOfSubmission >= leastShareMended * (1 - found.agreementOfSubmission);
    return isBetter ? std::optional(found) : std::nullopt;
}

} // namespace corehour::inference
