#include "tests/scheduler/random_trial.h"

#include "models/core/random_stream.h"

namespace corehour::test {
namespace {

class Dice : public RandomStream
{
public:
    using RandomStream::RandomStream;

    int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }

    template <typename T>
    T oneOf(std::initializer_list<T> values)
    {
        return values.begin()[below(std::ssize(values))];
    }

    std::optional<int> perhaps(double probability, int least, int most)
    {
        return chance(probability) ? std::optional(between(least, most)) : std::nullopt;
    }
};

std::vector<NodeSpec> randomNodes(Dice &dice)
{
    std::vector<NodeSpec> nodes;
    const bool hasOwners = dice.chance(0.25);
    for (const char *name : {"a", "b", "c"}) {
        NodeSpec spec{.name = name,
                      .count = dice.between(1, 4),
                      .cores = dice.oneOf({1, 4, 4, 8}),
                      .memoryMib = dice.oneOf({800, 1600}),
                      .partitions = dice.oneOf<Names>({{"p"}, {"p"}, {"q"}, {"p", "q"}, {"r"}})};
        if (dice.chance(0.4))
            spec.gpus = dice.oneOf<std::vector<Gpu>>({{{.name = "x", .count = 4}}, {{.name = "x"}, {.name = "y"}}});
        if (hasOwners)
            spec.partitions = {"p", name};
        nodes.push_back(spec);
    }
    return nodes;
}

UsageLimit randomUsageLimit(Dice &dice)
{
    return {dice.perhaps(0.06, 1, 4), dice.perhaps(0.06, 4, 16), dice.perhaps(0.04, 800, 3000),
            dice.perhaps(0.04, 1, 4), dice.perhaps(0.06, 1, 3)};
}

PreemptMode randomPreemptMode(Dice &dice)
{
    return dice.oneOf({PreemptMode::Inherit, PreemptMode::Off, PreemptMode::Requeue, PreemptMode::Cancel});
}

void randomiseAccess(Dice &dice, Trial &trial)
{
    for (const char *name : {"low", "normal", "high"}) {
        Qos &qos = trial.qos(name);
        qos.priority = dice.between(0, 3);
        qos.perJob.cores = dice.perhaps(0.1, 4, 12);
        qos.perUser = randomUsageLimit(dice);
        qos.perAccount = randomUsageLimit(dice);
        qos.total = randomUsageLimit(dice);
        qos.preemptMode = randomPreemptMode(dice);
        qos.graceTime = dice.oneOf({0, 0, 45});
    }
    trial.qos("normal").preempts = {"low"};
    trial.qos("high").preempts = dice.oneOf<Names>({{}, {"normal"}, {"low", "normal"}});
    for (const char *name : {"lab0", "lab1"}) {
        trial.account(name).shares = dice.between(0, 3);
        trial.account(name).total = randomUsageLimit(dice);
    }
    for (Partition &partition : trial.scenario.partitions) {
        partition.wholeNodes = dice.chance(0.1);
        partition.maxNodes = dice.perhaps(0.1, 1, 3);
        partition.memory.maxPerCoreMib = dice.perhaps(0.1, 100, 400);
        partition.coreStep = dice.perhaps(0.08, 2, 4);
        partition.priorityTier = dice.between(1, 2);
        partition.preemptMode = randomPreemptMode(dice);
        partition.graceTime = dice.oneOf({0, 0, 200});
    }
    if (dice.chance(0.3))
        trial.scenario.reservations.push_back({"r", "r", dice.between(0, 600), dice.between(1, 600), "a[1-2],c1"});
    if (dice.chance(0.15))
        trial.scenario.reservations.push_back({"all", "all", dice.between(0, 900), dice.between(1, 200)});
}

void randomiseScheduling(Dice &dice, Scheduling &settings)
{
    settings.memory.defaultPerCoreMib = dice.perhaps(0.5, 50, 200);
    settings.priority = {.ageWeight = dice.oneOf({0, 10, 1000}),
                         .fairShareWeight = dice.oneOf({0, 1000}),
                         .sizeWeight = dice.oneOf({0, 1000}),
                         .qosWeight = dice.oneOf({0, 500}),
                         .maxAge = dice.oneOf({200, 5000}),
                         .halfLife = dice.oneOf({0, 2, 600}),
                         .refreshPeriod = dice.oneOf({20, 300}),
                         .fairShare = dice.oneOf({FairShareAlgorithm::FairTree, FairShareAlgorithm::Classic})};
    settings.preemption = {dice.oneOf({PreemptBy::Nothing, PreemptBy::Partition, PreemptBy::Qos}), dice.chance(0.7),
                           dice.oneOf({0, 30}), dice.oneOf({1, 10})};
    settings.mainPass = {dice.oneOf({7, 60, 500}), dice.oneOf({0, 3, 20}), dice.oneOf({1, 4, 100})};
    settings.backfill = {.enabled = dice.chance(0.9),
                         .interval = dice.oneOf({10, 30, 170}),
                         .window = dice.oneOf<Seconds>({100, 600, day}),
                         .resolution = dice.oneOf({1, 60, 300}),
                         .maxJobs = dice.oneOf({1, 4, 10, 500}),
                         .maxJobsPerUser = dice.perhaps(0.2, 1, 4),
                         .maxArraySlots = dice.oneOf({0, 2, 20})};
    if (dice.chance(0.2)) {
        settings.topology = {{.id = "s1", .hosts = "a[1-2],b1"},
                             {.id = "s2", .hosts = "a[3-4],c[1-2]"},
                             {.id = "s3", .hosts = "b[2-4]"},
                             {.id = "s4", .switches = {"s1", "s3"}}};
    }
}

/// A month ends early in the trial. Nodes come and go on that day, and allocations are renewed.
void randomiseCalendar(Dice &dice, Trial &trial)
{
    constexpr Date firstOfMonth{2030, 2, 1};
    trial.circumstances = {.calendarShift = startOf(firstOfMonth) - dice.between(-20, 700), .seed = dice()};
    const bool hasDates = dice.chance(0.3);
    const bool hasFailures = dice.chance(0.3);
    for (NodeGroup &group : trial.scenario.groups) {
        if (hasDates && dice.chance(0.5))
            (dice.chance(0.5) ? group.inServiceFrom : group.retiresOn) = firstOfMonth;
    }
    for (NodeType &type : trial.scenario.nodeTypes) {
        type.failuresPer1000Days = hasFailures ? dice.oneOf({0, 40'000, 200'000}) : 0;
        type.repairTime = dice.oneOf({5, 100});
    }
    trial.scenario.scheduling.requeuesAfterFailure = dice.oneOf({0, 1, 5});
}

void addRandomAllocations(Dice &dice, Trial &trial)
{
    trial.qos("low").usageFactor = dice.oneOf({0, 1});
    trial.qos("high").usageFactor = 2;
    for (int count = dice.between(1, 2); count > 0; --count) {
        const Renewal renewal = dice.oneOf({Renewal::Monthly, Renewal::Sliding});
        trial.scenario.allocations.push_back(
            {.id = fmt::format("budget{}", count),
             .holder =
                 dice.oneOf({AllocationHolder::EachAccount, AllocationHolder::EachUser, AllocationHolder::Together}),
             .accounts = dice.oneOf<Names>({{}, {}, {"lab0", "*2"}}),
             .jobs = dice.oneOf({AllocationJobs::All, AllocationJobs::WithoutGpus}),
             .units = dice.oneOf({1.0, 3.0}) * (renewal == Renewal::Monthly ? dice.oneOf({1, 3000}) : 1),
             .renewal = renewal,
             .window = dice.oneOf({0, 100}),
             .rollsOver = dice.chance(0.3),
             .holdsRequest = dice.chance(0.8),
             .whenShort = dice.chance(0.8) ? WhenShort::Wait : WhenShort::Refuse,
             .longestWait = dice.oneOf({150, 900})});
    }
}

void randomiseHardware(Dice &dice, Scenario &scenario)
{
    if (dice.chance(0.4)) {
        scenario.fabrics = {{.id = "tree"}, {.id = "islands", .topology = FabricTopology::Islands, .switchPorts = 4}};
        for (NodeGroup &group : scenario.groups) {
            group.fabric = dice.oneOf({"", "tree", "islands", "islands"});
            group.rails = dice.between(1, 2);
        }
    }
    const bool hasSpeeds = dice.chance(0.3);
    for (NodeType &type : scenario.nodeTypes) {
        type.speed = hasSpeeds ? dice.oneOf({0.5, 1.0, 1.5}) : 1;
        type.localScratchGb = dice.oneOf({10, 25, 40});
    }
    if (dice.chance(0.3))
        scenario.jobClasses = {{.id = "disk", .accounts = {"lab0", "lab1"}, .data = {.localScratchGbPerCore = 10}}};
}

void addFinerRules(Dice &dice, Trial &trial)
{
    Scenario &scenario = trial.scenario;
    for (Qos &qos : scenario.qos) {
        qos.perUser.accruingJobs = dice.perhaps(0.2, 0, 2);
        qos.perUser.runningCoreMinutes = dice.perhaps(0.1, 10, 60);
        qos.perAccount.runningGpuMinutes = dice.perhaps(0.1, 5, 30);
        qos.getsNoSlots = dice.chance(0.1);
    }
    for (Partition &partition : scenario.partitions)
        partition.oneUserPerNode = dice.chance(0.1);
    // The audit takes the scratch in use from the cores given.
    for (NodeType &type : scenario.nodeTypes)
        type.threadsPerCore = scenario.jobClasses.empty() && type.cores > 1 ? dice.oneOf({1, 1, 2}) : 1;
    scenario.scheduling.priority.gpuWeight = dice.oneOf({0, 0, 1000});
}

void addOddities(Dice &dice, Job &job, Request &request)
{
    request.sharing = dice.chance(0.2) ? dice.oneOf({Sharing::Nobody, Sharing::OwnUser}) : Sharing::Anyone;
    request.mayTakeMoreNodes = dice.chance(0.2);
    request.coresPerTask = request.cores % 2 == 0 && dice.chance(0.2) ? 2 : 1;
    request.tasksPerNode = dice.perhaps(0.05, 1, 4);
    request.gpuBasis = dice.oneOf({GpuBasis::PerNode, GpuBasis::PerJob});
    if (request.memoryBasis != MemoryBasis::Default)
        request.memoryBasis = dice.oneOf({MemoryBasis::PerNode, MemoryBasis::PerCore, MemoryBasis::PerJob});
    job.holdTime = dice.perhaps(0.1, 1, 200).value_or(0);
    job.state =
        dice.chance(0.85) ? RecordedState::Completed : dice.oneOf({RecordedState::Failed, RecordedState::GaveUp});
    // A job that the record shows running would be exempt from the limits.
    if (const int wait = dice.between(0, 200); job.state == RecordedState::GaveUp)
        job.recordedWait = wait;
}

/// Jobs repeat a few forms, as real ones do, or differ from them only in memory and time.
JobSpec randomForm(Dice &dice, const Scenario &scenario)
{
    const auto partition = [&] { return scenario.partitions[dice.below(std::ssize(scenario.partitions))].name; };
    JobSpec spec{.limit = dice.oneOf({60, 120, 300, 600}),
                 .cores = dice.oneOf({1, 1, 2, 3, 4, 6, 10}),
                 .nodes = dice.perhaps(0.4, 1, 2),
                 .memoryMib = dice.chance(0.4) ? std::optional(dice.oneOf({0, 200, 400, 700})) : std::nullopt,
                 .gpus = dice.perhaps(0.15, 1, 3).value_or(0),
                 .gpuModel = dice.oneOf({"", "", "x", "y"}),
                 .hosts = dice.chance(0.05) ? "a1" : "",
                 .partition = partition(),
                 .qos = dice.oneOf({"low", "normal", "high"}),
                 .reservation = dice.chance(0.08) ? "r" : ""};
    if (dice.chance(0.2))
        spec.partition += "," + partition();
    const int user = dice.between(0, 3);
    spec.user = fmt::format("u{}", user);
    spec.account = fmt::format("lab{}", user % 3);
    return spec;
}

void addRandomJobs(Dice &dice, Trial &trial)
{
    std::vector<JobSpec> forms(12);
    std::ranges::generate(forms, [&] { return randomForm(dice, trial.scenario); });
    forms.resize(dice.oneOf({3, 12, 12}));
    const double variety = dice.oneOf({0.0, 0.7});
    Seconds submit = 0;
    for (int number = 1; number <= 30; ++number) {
        JobSpec spec = forms[dice.below(std::ssize(forms))];
        if (dice.chance(variety))
            spec.limit = dice.between(30, 600);
        if (spec.memoryMib > 0 && dice.chance(variety))
            spec.memoryMib = dice.between(100, 800);
        spec.submit = submit += dice.oneOf({0, 1, 10, 40});
        spec.run = dice.chance(0.03) ? 0 : dice.between(1, static_cast<int>(std::min<Seconds>(*spec.limit, 150)) + 40);
        spec.tasks = dice.perhaps(0.15, 2, 6);
        if (dice.chance(0.5))
            spec.adjust = [&dice](Job &job, Request &request) { addOddities(dice, job, request); };
        if (spec.tasks && dice.chance(0.3))
            trial.builder.addThrottle({number, dice.between(1, 3)});
        if (!spec.tasks && dice.chance(0.1)) {
            trial.builder.addDependency({dice.between(1, std::min(number + 1, 30)),
                                         static_cast<JobIndex>(trial.builder.size()),
                                         static_cast<DependencyKind>(dice.between(0, 3))});
        }
        trial.add(spec);
    }
}

void addRandomCaps(Dice &dice, Inferred &inferred)
{
    for (int count = dice.oneOf({0, 0, 1, 2}); count > 0; --count) {
        const CapHolder holder = dice.oneOf({CapHolder::User, CapHolder::Account, CapHolder::Everyone});
        const CapResource resource = dice.oneOf({CapResource::Jobs, CapResource::Cores, CapResource::Gpus});
        const Names someone{holder == CapHolder::User ? "u1" : "lab0"};
        inferred.caps.push_back({.isOn = dice.chance(0.9),
                                 .holder = holder,
                                 .resource = resource,
                                 .amount = dice.between(1, resource == CapResource::Cores ? 10 : 3),
                                 .qos = dice.oneOf({"", "", "normal"}),
                                 .partition = dice.oneOf({"", "", "p"}),
                                 .only = dice.chance(0.2) ? someone : Names(),
                                 .except = dice.chance(0.2) ? someone : Names()});
    }
}

void addRandomStops(Dice &dice, Inferred &inferred, bool arePlanned)
{
    for (int count = dice.oneOf({0, 0, 1, 3}); count > 0; --count) {
        inferred.stops.push_back({.start = dice.between(-50, 900),
                                  .duration = dice.between(1, 300),
                                  .group = dice.oneOf({"", "a", "b"}),
                                  .percentOfNodes = dice.oneOf({30.0, 50.0, 100.0}),
                                  .isPlanned = arePlanned});
    }
}

/// None in a throttled array, where the reference would break a tie for the throttle in another way.
void addRandomDelays(Dice &dice, Trial &trial)
{
    const Workload workload = trial.workload();
    const double share = dice.oneOf({0.0, 0.1, 0.4});
    for (JobIndex job = 1; job < workload.size(); ++job) {
        if (!dice.chance(share)
            || std::ranges::count(workload.throttles, workload.jobs.number[job], &ArrayThrottle::number) > 0)
            continue;
        Delay delay{.job = job, .hold = dice.between(1, 200), .isStated = dice.oneOf({0U, 1U})};
        if (dice.chance(0.5))
            delay.follows = static_cast<std::int32_t>(dice.below(job));
        trial.delays.push_back(delay);
    }
}

void addInferredRules(Dice &dice, Trial &trial)
{
    constexpr Seconds cycle = 20 * day;
    Inferred &inferred = trial.scenario.inferred;
    inferred = {.downtimeFactor = dice.oneOf({0.0, 0.5, 1.0, 1.0, 1.0, 2.0}),
                .stopsRepeatAfter = cycle,
                .backfillReach = dice.perhaps(0.15, 1, 5),
                .usesChains = dice.chance(0.8),
                .usesHolds = dice.chance(0.8)};
    if (dice.chance(0.3))
        trial.circumstances.downtimeShift = dice.between(-1, 1) * cycle + dice.between(0, 300);
    addRandomCaps(dice, inferred);
    addRandomStops(dice, inferred, true);
    addRandomDelays(dice, trial);
}

} // namespace

Trial randomTrial(Policy policy, std::uint64_t seed)
{
    Dice dice(seed, "trial");
    Trial trial(policy, randomNodes(dice));
    for (NodeGroup &group : trial.scenario.groups)
        group.weight = dice.oneOf({1, 1, 2});
    randomiseAccess(dice, trial);
    randomiseScheduling(dice, trial.scenario.scheduling);
    addRandomJobs(dice, trial);
    randomiseCalendar(dice, trial);
    if (dice.chance(0.35))
        addRandomAllocations(dice, trial);
    randomiseHardware(dice, trial.scenario);
    addFinerRules(dice, trial);
    addInferredRules(dice, trial);
    return trial;
}

Trial withRulesBeyondTheReference(Trial trial, std::uint64_t seed)
{
    Dice dice(seed, "beyond");
    for (Qos &qos : trial.scenario.qos) {
        qos.perUser.submittedJobs = dice.perhaps(0.2, 1, 4);
        qos.total.submittedJobs = dice.perhaps(0.1, 2, 8);
        qos.total.accruingJobs = dice.perhaps(0.2, 1, 4);
    }
    for (Reservation &reservation : trial.scenario.reservations) {
        if (reservation.id == "r")
            reservation.coresPerNode = dice.perhaps(0.7, 1, 4);
    }
    addRandomStops(dice, trial.scenario.inferred, false);
    return trial;
}

} // namespace corehour::test
