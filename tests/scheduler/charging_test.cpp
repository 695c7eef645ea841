#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"
#include "tests/support/granted_units.h"

using namespace corehour;
using namespace corehour::test;

namespace {

// A trial's clock begins on 1 January 1970.
constexpr Seconds february = 31 * day;
constexpr Seconds march = february + 28 * day;

JobSpec job(Seconds submit, int cores, Seconds limit, std::optional<Seconds> run = {})
{
    return {
        .submit = submit, .run = run.value_or(limit), .limit = limit, .cores = cores, .user = "ann", .account = "lab"};
}

Trial trialWith(std::vector<Allocation> allocations, const std::vector<JobSpec> &jobs)
{
    Trial trial(Policy::Easy, {{.count = 9, .cores = 100, .gpus = {{}}}}, jobs);
    trial.scenario.allocations = std::move(allocations);
    return trial;
}

QList<double> chargesOf(const Trial &trial)
{
    const Schedule schedule = trial.schedule();
    QList<double> units(std::ssize(schedule.fates));
    for (const Charge &charge : schedule.charges)
        units[schedule.attempts[charge.attempt].job] += charge.units;
    return units;
}

/// The allocation that paid for each job, or a dash.
QString payersOf(const Trial &trial)
{
    const Schedule schedule = trial.schedule();
    QString payers(std::ssize(schedule.fates), '-');
    for (const Charge &charge : schedule.charges) {
        const Allocation &allocation = trial.scenario.allocations[schedule.holdings[charge.holding].allocation];
        payers[schedule.attempts[charge.attempt].job] = QLatin1Char(allocation.id.front());
    }
    return payers;
}

const Allocation unlimited{.id = "paid", .basis = AllocationBasis::Unlimited};

} // namespace

class ChargingTest : public QObject
{
    Q_OBJECT

private slots:
    /// The University of Arizona's example: 50 cores ask for 10 hours and use 8. 500 are held, and 100 returned.
    void theRequestIsHeldAndTheRestRefunded()
    {
        const Trial trial =
            trialWith({{.units = 500}}, {job(0, 50, 10 * hour, 8 * hour), job(1, 101, hour), job(2, 100, hour)});
        QCOMPARE(trial.starts(), (Times{0, february, 8 * hour}));
        QCOMPARE(chargesOf(trial), (QList<double>{400, 101, 100}));
    }

    /// Berkeley Lab's example: one core for a day on a node of 24, at $0.005, costs $2.88.
    void aWholeNodeIsChargedWhole()
    {
        Trial trial(Policy::Easy, {{.cores = 24}}, {job(0, 1, day)});
        trial.scenario.allocations = {unlimited};
        QCOMPARE(chargesOf(trial).front() * 0.005, 0.12);
        trial.partition("main").wholeNodes = true;
        QCOMPARE(chargesOf(trial).front() * 0.005, 2.88);
    }

    /// The University of Bern's example, on a node of 128 cores and 1 TB.
    void theLargerOfCoresAndMemoryIsCharged()
    {
        Trial trial(Policy::Easy, {{.cores = 128, .memoryMib = tebibyte}},
                    {{.run = hour, .cores = 10, .memoryMib = 512 * gibibyte, .user = "ann"},
                     {.run = hour, .cores = 72, .memoryMib = 20 * gibibyte, .user = "ann"}});
        trial.scenario.allocations = {unlimited};
        trial.scenario.scheduling.priority.billingMode = BillingMode::Max;
        trial.partition("main").billing = {.core = 1, .memoryGib = 0.125};
        QCOMPARE(chargesOf(trial), (QList<double>{64, 72}));
    }

    void coresComeInSteps()
    {
        Trial trial(Policy::Easy, {{.cores = 32, .memoryMib = 512 * gibibyte}});
        for (const auto &[cores, gib] : {std::pair(1, 1), {1, 256}, {1, 1}, {17, 1}, {1, 257}})
            trial.add({.run = hour, .cores = cores, .memoryMib = gib * gibibyte, .user = "ann"});
        trial.scenario.allocations = {unlimited};
        trial.partition("main").coreStep = 16;
        trial.partition("main").memory.maxPerCoreMib = 16 * gibibyte;
        QCOMPARE(chargesOf(trial), (QList<double>{16, 16, 16, 32, 32}));
        QCOMPARE(trial.starts(), (Times{0, 0, hour, 2 * hour, 3 * hour}));
    }

    void ratesFollowTheNodeTypeAndTheQos()
    {
        Trial trial(Policy::Easy, {{.name = "cpu", .count = 3}, {.name = "gpu", .gpus = {{}}}});
        for (const char *qos : {"normal", "express", "windfall"})
            trial.add({.run = 73 * hour, .user = "ann", .qos = trial.qos(qos).id});
        trial.add({.run = 73 * hour, .gpus = 1, .user = "ann"});
        trial.qos("express").usageFactor = 2;
        trial.qos("windfall").usageFactor = 0;
        trial.partition("main").billing = {.core = 1.88};
        trial.partition("main").rates = {{.nodeType = "gpu", .weights = {.gpu = 88}}};
        trial.scenario.allocations = {{.basis = AllocationBasis::Unlimited, .hoursPerUnit = 730}};
        QCOMPARE(chargesOf(trial), (QList<double>{0.188, 0.376, 0, 8.8}));
    }

    void aFreeJobNeedsNoFunds()
    {
        Trial trial = trialWith({{.units = 0}}, {{.user = "ann", .qos = "gleaning"}, {.user = "ann"}});
        trial.qos("gleaning").usageFactor = 0;
        QCOMPARE(trial.fates(), (QList{Fate::Finished, Fate::OutOfFunds}));
    }

    void allocationsAreTriedInOrder()
    {
        Trial trial = trialWith({{.id = "gpu", .jobs = AllocationJobs::WithGpus},
                                 {.id = "free", .holder = AllocationHolder::EachUser, .units = 10},
                                 {.id = "paid", .accounts = {"l*"}, .basis = AllocationBasis::Unlimited}},
                                {job(0, 6, hour), job(0, 6, hour), job(0, 4, hour)});
        trial.add({.run = hour, .cores = 6, .user = "bob", .account = "lab"});
        trial.add({.run = hour, .gpus = 1, .user = "bob", .account = "lab"});
        trial.add({.run = hour, .cores = 11, .user = "cy", .account = "other"});
        trial.add({.run = hour, .cores = 11});
        QCOMPARE(payersOf(trial), "fpffg--");
        QCOMPARE(trial.fates().sliced(5), (QList{Fate::OutOfFunds, Fate::Finished}));
    }

    /// The San Diego Supercomputer Center's example: eight nodes of 16 cores earn just under 1.1 million a year.
    void ownedNodesEarnUnits()
    {
        Trial trial(Policy::Easy, {{.count = 8, .cores = 16}, {.name = "gpu", .cores = 12, .gpus = {{.count = 4}}}});
        for (NodeGroup &group : trial.scenario.groups)
            group.owner = "lab";
        trial.scenario.groups[0].retiresOn = Date{2031, 1, 1};
        Allocation allocation{.jobs = AllocationJobs::WithoutGpus,
                              .basis = AllocationBasis::OwnedCores,
                              .ownedPercent = 97,
                              .renewal = Renewal::Yearly};
        QCOMPARE(std::lround(unitsPerPeriod(allocation, trial.scenario, "lab", {2030, 1, 1})), 1'087'642);
        QCOMPARE(unitsPerPeriod(allocation, trial.scenario, "lab", {2031, 1, 1}), 0.0);
        QCOMPARE(unitsPerPeriod(allocation, trial.scenario, "other", {2030, 1, 1}), 0.0);
        allocation = {.jobs = AllocationJobs::WithGpus, .basis = AllocationBasis::OwnedGpus};
        QCOMPARE(unitsPerPeriod(allocation, trial.scenario, "lab", {2030, 1, 1}), 4 * 730.0);
    }

    void unitsExpireOrRollOver()
    {
        Trial trial =
            trialWith({{.units = 100}}, {job(0, 10, hour), job(february, 100, hour), job(february, 90, hour)});
        QCOMPARE(trial.starts().back(), march);
        trial.scenario.allocations[0].rollsOver = true;
        QCOMPARE(trial.starts().back(), february);
    }

    void aRefundOfExpiredUnitsIsLost()
    {
        const Trial trial = trialWith({{.units = 1000}}, {job(0, 1, 1000 * hour, february + hour),
                                                          job(february, 100, 10 * hour), job(february, 1, hour)});
        QCOMPARE(trial.starts().back(), march);
    }

    void aReplayBegunLateInThePeriodGetsItsShare()
    {
        Trial trial = trialWith({{.units = 300}}, {job(0, 100, hour), job(0, 1, hour)});
        trial.circumstances.calendarShift = startOf({2027, 4, 21});
        QCOMPARE(trial.starts(), (Times{0, 10 * day}));
    }

    void aSlidingWindowGivesChargesBack()
    {
        Trial trial = trialWith({{.units = 10, .renewal = Renewal::Sliding, .window = week}},
                                {job(0, 10, hour), job(0, 10, hour)});
        QCOMPARE(trial.starts(), (Times{0, hour + week}));
        trial.scenario.allocations[0].window = 0;
        QCOMPARE(trial.starts(), (Times{0, hour}));
    }

    void withoutAHoldADebtIsCarried()
    {
        const Trial trial = trialWith({{.units = 100, .holdsRequest = false, .longestWait = year}},
                                      {job(0, 100, 2 * hour), job(day, 1, hour)});
        QCOMPARE(trial.starts(), (Times{0, march}));
    }

    void aJobShortOfFundsNeverWaitsForEver()
    {
        Trial trial = trialWith({{.units = 10, .renewal = Renewal::Yearly}}, {job(0, 10, hour), job(0, 10, hour)});
        QCOMPARE(trial.fates(), (QList{Fate::Finished, Fate::OutOfFunds}));
        trial.scenario.allocations[0].renewal = Renewal::Monthly;
        QCOMPARE(trial.starts(), (Times{0, february}));
        trial.scenario.allocations[0].whenShort = WhenShort::Refuse;
        QCOMPARE(trial.fates(), (QList{Fate::Finished, Fate::OutOfFunds}));
    }

    void anAllocationCoversOnlyItsDates()
    {
        const Trial trial = trialWith({{.id = "grant", .from = Date{1970, 2, 1}, .until = Date{1970, 3, 1}}, unlimited},
                                      {job(0, 1, hour), job(february, 1, hour), job(march, 1, hour)});
        QCOMPARE(payersOf(trial), "pgp");
    }
};

COREHOUR_TEST(ChargingTest)
#include "charging_test.moc"
