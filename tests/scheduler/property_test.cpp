#include "models/scenario/hardware/node_layout.h"
#include "tests/scheduler/every_policy.h"
#include "tests/scheduler/random_trial.h"
#include "tests/scheduler/reference_world.h"
#include "tests/support/checks.h"

#include <ranges>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Set COREHOUR_TRIALS for a longer search.
int trialCount()
{
    return std::max(qEnvironmentVariableIntValue("COREHOUR_TRIALS"), 150);
}

struct Use {
    std::int64_t jobs = 0;
    std::int64_t cores = 0;
    Mebibytes memoryMib = 0;
    std::int64_t gpus = 0;
    std::set<std::uint32_t> nodes;

    void add(const NodeRange &range, std::uint32_t node)
    {
        cores += range.cores;
        memoryMib += range.memoryMib;
        gpus += range.gpus;
        nodes.insert(node);
    }

    bool isWithin(const UsageLimit &limit) const
    {
        return jobs <= limit.runningJobs.value_or(jobs) && jobs <= limit.submittedJobs.value_or(jobs)
               && cores <= limit.cores.value_or(cores) && memoryMib <= limit.memoryMib.value_or(memoryMib)
               && gpus <= limit.gpus.value_or(gpus) && std::ssize(nodes) <= limit.nodes.value_or(std::ssize(nodes));
    }
};

/// Judges a schedule by its input alone, with none of the engine's code. Each function names the first fault.
class Audit
{
public:
    explicit Audit(const Trial &trial)
        : m_scenario(trial.scenario)
        , m_shift(trial.circumstances.calendarShift)
        , m_stops(stopsAsReplayed(m_scenario.inferred, trial.circumstances))
        , m_workload(trial.workload())
        , m_schedule(trial.schedule())
        , m_layout(layOutNodes(m_scenario).value())
    {
    }

    std::string fault() const
    {
        for (JobIndex job = 0; job < m_workload.size(); ++job) {
            if (!isAccountedFor(job))
                return fmt::format("job {} does not match its fate", m_workload.label(job));
        }
        for (const Attempt &attempt : m_schedule.attempts) {
            for (const auto &[holds, what] : {std::pair(&Audit::fitsItsNodes, "oversubscribes a node"),
                                              {&Audit::keepsToLimits, "exceeds a limit"},
                                              {&Audit::keepsToCaps, "exceeds a cap"},
                                              {&Audit::leavesStoppedNodes, "takes a node that is stopped"},
                                              {&Audit::keepsUsersApart, "shares a node with another user"},
                                              {&Audit::getsItsRequest, "lacks what it asked for"},
                                              {&Audit::staysInOneNetwork, "spans networks"},
                                              {&Audit::fitsLocalScratch, "overfills a local disk"},
                                              {&Audit::avoidsReservations, "intrudes on a reservation"},
                                              {&Audit::avoidsOutages, "runs on a node that is down"}}) {
                if (!(this->*holds)(attempt))
                    return fmt::format("job {} {}", m_workload.label(attempt.job), what);
            }
        }
        return {};
    }

private:
    template <typename Visit>
    void forEachNode(const Attempt &attempt, Visit visit) const
    {
        for (const NodeRange &range : m_schedule.rangesOf(attempt)) {
            for (std::uint32_t node = range.firstNode; node < range.firstNode + range.nodeCount; ++node)
                visit(range, node);
        }
    }

    /// The attempt and those that were running when it started.
    std::vector<Attempt> companyOf(const Attempt &attempt) const
    {
        std::vector<Attempt> company{attempt};
        std::copy_if(m_schedule.attempts.data(), &attempt, std::back_inserter(company),
                     [&](const Attempt &other) { return other.end > attempt.start; });
        return company;
    }

    Seconds changeOf(const Attempt &attempt) const
    {
        const auto index = static_cast<std::uint32_t>(&attempt - m_schedule.attempts.data());
        const auto change = std::ranges::find(m_schedule.runTimeChanges, index, &RunTimeChange::attempt);
        return change == m_schedule.runTimeChanges.end()
                   ? 0
                   : change->byNodeSpeed + change->byInterconnect + change->byStorage;
    }

    bool isAccountedFor(JobIndex index) const
    {
        const Job job = m_workload.job(index);
        Seconds free = job.submit + job.holdTime;
        std::optional<AttemptEnd> last;
        for (const Attempt &attempt : m_schedule.attempts) {
            if (attempt.job != index)
                continue;
            const bool ranInFull = attempt.end - attempt.start == job.runTime + changeOf(attempt);
            if (last == AttemptEnd::Finished || attempt.start < free
                || ranInFull != (attempt.how == AttemptEnd::Finished))
                return false;
            free = attempt.end;
            last = attempt.how;
        }
        const Fate fate = m_schedule.fates.at(index);
        if (last && last != AttemptEnd::Finished) {
            return fate == (last == AttemptEnd::Preempted ? Fate::CancelledByPreemption : Fate::LostToFailures)
                   || fate == Fate::ReservationEnded || fate == Fate::NodesRetired;
        }
        return last ? fate == Fate::Finished : fate == Fate::GaveUp || isUnrunnable(fate);
    }

    bool fitsItsNodes(const Attempt &attempt) const
    {
        std::map<std::uint32_t, Use> byNode;
        for (const Attempt &other : companyOf(attempt))
            forEachNode(other, [&](const NodeRange &range, std::uint32_t node) { byNode[node].add(range, node); });
        return std::ranges::all_of(byNode, [this](const auto &entry) {
            const NodeType &type = m_scenario.nodeTypes[m_layout.groups[entry.first]];
            return entry.second.isWithin({.cores = type.cores, .memoryMib = type.memoryMib, .gpus = type.gpuCount()});
        });
    }

    bool keepsUsersApart(const Attempt &attempt) const
    {
        const auto wantsOwnNodes = [this](const Attempt &each) {
            return m_workload.requestOf(each.job).sharing != Sharing::Anyone
                   || m_scenario.partitions[each.partition].oneUserPerNode;
        };
        std::set<std::uint32_t> own;
        forEachNode(attempt, [&own](const NodeRange &, std::uint32_t node) { own.insert(node); });
        bool areApart = true;
        for (const Attempt &other : companyOf(attempt)) {
            if (m_workload.jobs.user[other.job] != m_workload.jobs.user[attempt.job]
                && (wantsOwnNodes(attempt) || wantsOwnNodes(other)))
                forEachNode(other, [&](const NodeRange &, std::uint32_t node) { areApart &= !own.contains(node); });
        }
        return areApart;
    }

    /// Of the attempt's company that agrees with it in these columns.
    Use useOf(const Attempt &attempt, std::initializer_list<const std::vector<StringId> *> columns) const
    {
        Use use;
        for (const Attempt &other : companyOf(attempt)) {
            if (!std::ranges::all_of(columns,
                                     [&](auto column) { return (*column)[other.job] == (*column)[attempt.job]; }))
                continue;
            ++use.jobs;
            forEachNode(other, [&](const NodeRange &range, std::uint32_t node) { use.add(range, node); });
        }
        return use;
    }

    bool keepsToLimits(const Attempt &attempt) const
    {
        const JobColumns &jobs = m_workload.jobs;
        const Qos &qos = *findById(m_scenario.qos, m_workload.strings[jobs.qos[attempt.job]]);
        const Association *account = findById(m_scenario.associations, m_workload.strings[jobs.account[attempt.job]]);
        return useOf(attempt, {&jobs.qos}).isWithin(qos.total)
               && useOf(attempt, {&jobs.qos, &jobs.user}).isWithin(qos.perUser)
               && useOf(attempt, {&jobs.qos, &jobs.account}).isWithin(qos.perAccount)
               && (!account || qos.total != UsageLimit() || useOf(attempt, {&jobs.account}).isWithin(account->total));
    }

    /// Whose usage the attempt adds to, if any.
    std::optional<std::string> holderUnder(const InferredCap &cap, const Attempt &attempt) const
    {
        const Job job = m_workload.job(attempt.job);
        if (!cap.isOn || (!cap.qos.empty() && cap.qos != m_workload.strings[job.qos])
            || (!cap.partition.empty() && cap.partition != m_scenario.partitions[attempt.partition].name))
            return std::nullopt;
        if (cap.holder == CapHolder::Everyone)
            return "";
        const std::string &name = m_workload.strings[cap.holder == CapHolder::User ? job.user : job.account];
        const bool isMeant = cap.only.empty() || std::ranges::count(cap.only, name) > 0;
        return isMeant && std::ranges::count(cap.except, name) == 0 ? std::optional(name) : std::nullopt;
    }

    /// Only caps on jobs: whether a job is over any other by itself turns on what an empty cluster would give it.
    bool keepsToCaps(const Attempt &attempt) const
    {
        return std::ranges::all_of(m_scenario.inferred.caps, [&](const InferredCap &cap) {
            const auto holder = holderUnder(cap, attempt);
            const auto counts = [&](const Attempt &other) { return holderUnder(cap, other) == holder; };
            return cap.resource != CapResource::Jobs || !holder
                   || std::ranges::count_if(companyOf(attempt), counts) <= cap.amount;
        });
    }

    /// The jobs that start during a stop leave its share of each group alone, unless they have a reservation.
    bool leavesStoppedNodes(const Attempt &attempt) const
    {
        return std::ranges::all_of(m_stops, [&](const Stop &stop) {
            if (attempt.start < stop.start || attempt.start >= stop.start + stop.duration)
                return true;
            std::map<std::uint32_t, Use> byGroup;
            for (const Attempt &other : companyOf(attempt)) {
                forEachNode(other, [&](const NodeRange &range, std::uint32_t node) {
                    if (other.start >= stop.start && m_workload.jobs.reservation[other.job] == 0)
                        byGroup[m_layout.groups[node]].add(range, node);
                });
            }
            return std::ranges::all_of(byGroup, [&](const auto &entry) {
                const NodeGroup &group = m_scenario.groups[entry.first];
                return (!stop.group.empty() && stop.group != group.id)
                       || entry.second.isWithin(
                           {.nodes = group.count - std::llround(group.count * stop.percentOfNodes / 100)});
            });
        });
    }

    bool getsItsRequest(const Attempt &attempt) const
    {
        const Request &request = m_workload.requestOf(attempt.job);
        const std::string &partitions = m_workload.strings[m_workload.jobs.partitions[attempt.job]];
        Use use;
        bool isInPartition = true;
        forEachNode(attempt, [&](const NodeRange &range, std::uint32_t node) {
            use.add(range, node);
            isInPartition &=
                std::ranges::any_of(m_scenario.groups[m_layout.groups[node]].partitions,
                                    [&](const auto &name) { return partitions.find(name) != std::string::npos; });
        });
        const bool keepsItsShape = !request.mayTakeMoreNodes && request.sharing != Sharing::Nobody;
        return isInPartition && use.cores >= request.cores && use.gpus >= request.gpus
               && (!keepsItsShape || std::ssize(use.nodes) >= request.minNodes)
               && (!keepsItsShape || !request.maxNodes || std::ssize(use.nodes) <= *request.maxNodes);
    }

    /// The trials' islands have four ports, and their nodes are named in the order of their groups.
    bool staysInOneNetwork(const Attempt &attempt) const
    {
        std::vector<std::string> networks;
        int island = 0;
        int used = 0;
        for (const std::uint32_t index : m_layout.groups) {
            const NodeGroup &group = m_scenario.groups[index];
            used += group.fabric == "islands" ? group.rails : 0;
            if (used > 4) {
                ++island;
                used = group.rails;
            }
            networks.push_back(group.fabric == "islands" ? std::to_string(island) : group.fabric);
        }
        std::set<std::string> spanned;
        forEachNode(attempt, [&](const NodeRange &, std::uint32_t node) { spanned.insert(networks[node]); });
        return spanned.size() == 1;
    }

    /// A job that has a node to itself may have all of its disk.
    bool fitsLocalScratch(const Attempt &attempt) const
    {
        const JobClasses classes(m_workload, m_scenario.jobClasses);
        std::map<std::uint32_t, double> used;
        bool fits = true;
        for (const Attempt &other : companyOf(attempt)) {
            forEachNode(other, [&](const NodeRange &range, std::uint32_t node) {
                const NodeType &type = m_scenario.nodeTypes[m_layout.groups[node]];
                used[node] += range.cores * classes.of(other.job).data.localScratchGbPerCore;
                fits &= range.cores == type.cores || used[node] <= type.localScratchGb;
            });
        }
        return fits;
    }

    bool avoidsReservations(const Attempt &attempt) const
    {
        const Reservation *all = findById(m_scenario.reservations, "all");
        return !all || attempt.start >= all->start + all->duration
               || attempt.start + *m_workload.jobs.timeLimit[attempt.job] <= all->start;
    }

    /// Only a job that outlives its limit may still be on a node that has retired.
    bool avoidsOutages(const Attempt &attempt) const
    {
        const Seconds limit = attempt.start + *m_workload.jobs.timeLimit[attempt.job];
        bool avoids = true;
        forEachNode(attempt, [&](const NodeRange &, std::uint32_t node) {
            const NodeGroup &group = m_scenario.groups[m_layout.groups[node]];
            avoids &= !group.inServiceFrom || attempt.start + m_shift >= startOf(*group.inServiceFrom);
            avoids &= !group.retiresOn || limit + m_shift <= startOf(*group.retiresOn);
            avoids &= std::ranges::none_of(m_schedule.outages, [&](const Outage &outage) {
                return outage.cause == OutageCause::Failure && outage.firstNode == node && outage.start < attempt.end
                       && outage.end > attempt.start;
            });
        });
        return avoids;
    }

    const Scenario &m_scenario;
    Seconds m_shift;
    std::vector<Stop> m_stops;
    Workload m_workload;
    Schedule m_schedule;
    NodeLayout m_layout;
};

std::string firstDifference(const Schedule &fast, const Schedule &slow)
{
    if (fast.attempts == slow.attempts && fast.fates == slow.fates && fast.waitParts != slow.waitParts) {
        const auto [own, other] = std::ranges::mismatch(fast.waitParts, slow.waitParts);
        const auto describe = [](auto part, const Schedule &schedule) {
            return part == schedule.waitParts.end()
                       ? "nothing"
                       : fmt::format("job {} waits {} s for cause {}", part->job, part->time, indexOf(part->cause));
        };
        return fmt::format("in the engine {}, in the reference {}", describe(own, fast), describe(other, slow));
    }
    if (const auto [own, other] = std::ranges::mismatch(fast.fates, slow.fates);
        fast.attempts == slow.attempts && own != fast.fates.end())
        return fmt::format("job {}: in the engine “{}”, in the reference “{}”", own - fast.fates.begin(), explain(*own),
                           explain(*other));
    const auto [a, b] = std::ranges::mismatch(fast.attempts, slow.attempts);
    const auto describe = [](auto attempt, const Schedule &schedule) {
        return attempt == schedule.attempts.end()
                   ? "nothing"
                   : fmt::format("job {} from {} to {}", attempt->job, attempt->start, attempt->end);
    };
    return fmt::format("the engine runs {} where the reference runs {}", describe(a, fast), describe(b, slow));
}

} // namespace

class PropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addPolicyRows(); }

    void everyScheduleIsSound()
    {
        for (int seed = 0; seed < trialCount(); ++seed) {
            const Trial trial = randomTrial(policy(), seed);
            const std::string fault = Audit(trial).fault() + Audit(withRulesBeyondTheReference(trial, seed)).fault();
            QVERIFY2(fault.empty(), fmt::format("seed {}: {}", seed, fault).c_str());
        }
    }

    void theEngineEqualsTheReference()
    {
        std::int64_t waited = 0;
        std::set<Fate> fates;
        std::set<WaitCause> causes;
        for (int seed = 0; seed < trialCount(); ++seed) {
            Trial trial = randomTrial(policy(), seed);
            trial.circumstances.explainsWaits = true;
            // Now and then the last type of node is a new one.
            Scenario baseline = trial.scenario;
            baseline.groups.back().count = 0;
            trial.circumstances.baseline = seed % 4 == 0 ? &baseline : nullptr;
            const Workload workload = trial.workload();
            Schedule fast = trial.schedule();
            fast.outages.clear();
            fates.insert(fast.fates.begin(), fast.fates.end());
            for (const WaitPart &part : fast.waitParts)
                causes.insert(part.cause);
            Seconds lastEnd = workload.jobs.submit.back();
            for (const Attempt &attempt : fast.attempts) {
                lastEnd = std::max(lastEnd, attempt.end);
                waited += attempt.start > workload.jobs.submit[attempt.job] + minute ? 1 : 0;
            }
            const Schedule slow =
                reference::simulate(trial.scenario, workload, trial.circumstances, lastEnd + 20 * minute);
            QVERIFY2(fast == slow, fmt::format("seed {}: {}", seed, firstDifference(fast, slow)).c_str());
        }
        QVERIFY2(waited > std::int64_t{5} * trialCount(), "the trials are not crowded enough to show anything");
        for (const Fate fate : {Fate::LostToFailures, Fate::NodesRetired, Fate::OutOfFunds, Fate::NoSingleFabric,
                                Fate::TooMuchLocalScratch})
            QVERIFY(fates.contains(fate));
        QCOMPARE(causes.size(), waitCauseCount);
    }

    void theCausesAddUpToTheWaitAndMoveNoJob()
    {
        for (int seed = 0; seed < trialCount(); ++seed) {
            Trial trial = withRulesBeyondTheReference(randomTrial(policy(), seed), seed);
            const Schedule plain = trial.schedule();
            trial.circumstances.explainsWaits = true;
            Schedule explained = trial.schedule();
            const Workload workload = trial.workload();
            Times starts(std::ssize(workload), notRun);
            for (const Attempt &attempt : plain.attempts)
                starts[attempt.job] = workload.jobs.submit[attempt.job] + workload.jobs.holdTime[attempt.job];
            for (const WaitPart &part : std::exchange(explained.waitParts, {}))
                starts[part.job] += part.time;
            QCOMPARE(starts, trial.starts());
            QVERIFY(explained == plain);
        }
    }

    void aClusterTooLargeForBitmapsIsScheduledAlike()
    {
        for (int seed = 0; seed < trialCount() / 25; ++seed) {
            Trial trial = withRulesBeyondTheReference(randomTrial(policy(), seed), seed);
            trial.scenario.scheduling.priority.sizeWeight = 0;
            std::erase_if(trial.scenario.reservations, [](const Reservation &each) { return each.hosts.empty(); });
            std::erase_if(trial.scenario.inferred.stops, [](const Stop &each) { return each.group.empty(); });
            trial.scenario.nodeTypes.push_back({.id = "unused", .cores = 1});
            trial.scenario.groups.push_back({.id = "unused", .type = "unused", .count = 1});
            const Schedule small = trial.schedule();
            trial.scenario.groups.back().count = engine::NodeSet::mostBits;
            QVERIFY2(trial.schedule() == small, fmt::format("seed {}", seed).c_str());
        }
    }

    void equalInputGivesEqualOutput()
    {
        for (int seed = 0; seed < trialCount(); ++seed)
            QVERIFY(randomTrial(policy(), seed).schedule() == randomTrial(policy(), seed).schedule());
    }

    void extremeSettingsStillEnd()
    {
        // In the first, a job fits the nodes that are left but is over a limit on them.
        std::vector seeds{634};
        std::ranges::copy(std::views::iota(0, trialCount()), std::back_inserter(seeds));
        for (const int seed : seeds) {
            Trial trial = randomTrial(policy(), seed);
            const auto period = [&](unsigned bit) { return (mixBits(seed) >> bit & 1U) != 0 ? 1 : 100 * year; };
            Scheduling &settings = trial.scenario.scheduling;
            settings.mainPass = {period(0), period(1), 1};
            settings.backfill = {.interval = period(2), .window = period(3), .resolution = period(4)};
            settings.priority.halfLife = period(5);
            settings.priority.refreshPeriod = period(6);
            settings.preemption.killWait = period(7) - 1;
            settings.preemption.messageTimeout = 0;
            const std::string fault = Audit(trial).fault();
            QVERIFY2(fault.empty(), fmt::format("seed {}: {}", seed, fault).c_str());
        }
    }
};

COREHOUR_TEST(PropertyTest)
#include "property_test.moc"
