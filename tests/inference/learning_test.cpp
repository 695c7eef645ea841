#include "models/analysis/replay/trust.h"
#include "models/inference/learn.h"
#include "models/project/project_file.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/provenance.h"
#include "models/workload/resampling.h"
#include "models/workload/selection.h"
#include "tests/inference/twin_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/section_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

TwinSite cappedSite()
{
    TwinSite site(100, 1, 50, 1);
    site.hidden.caps = {{.id = "cap", .resource = CapResource::Jobs, .amount = 3}};
    return site;
}

TwinSite chainedSite()
{
    TwinSite site(100, 1, 50, 1);
    site.addChains(10 * minute);
    return site;
}

Project withJobs(Project project, const std::function<void(Workload &)> &change)
{
    Workload jobs = *project.workload.jobs;
    change(jobs);
    project.workload = SharedWorkload(std::move(jobs));
    return project;
}

double shareOfWait(const TwinSite &site, WaitSource source)
{
    const Project project = learned(site.exported()).value();
    return backtest(project.plan.baseline, *project.workload.jobs)->split.overall.byJob.shareOf(source);
}

} // namespace

class LearningTest : public QObject
{
    Q_OBJECT

private slots:
    void aCapIsFoundWithItsEvidence()
    {
        const Plan plan = learned(cappedSite().exported())->plan;
        QCOMPARE(plan.baseline.inferred.caps.size(), 1);
        const InferredCap &cap = plan.baseline.inferred.caps[0];
        QVERIFY(cap.holder == CapHolder::User && cap.resource == CapResource::Jobs && cap.only.empty());
        QCOMPARE(cap.amount, 3);
        QVERIFY(contains(cap.evidence, "never passed"));
        QCOMPARE(sourceOf(plan, baselineId, "inferred.caps.user-jobs.amount")->basis, Basis::Inferred);
    }

    void aLimitThatTheFilesStateIsNotInferredAgain()
    {
        TwinSite site(100, 1, 50, 1);
        site.stated.qos = {{.id = "normal", .name = "normal", .perUser = {.runningJobs = 3}}};
        QVERIFY(contains(learned(site.exported())->plan.baseline.inferred.findings, "show no cap"));
    }

    void aReservationThatTheFilesStateIsNoStop()
    {
        TwinSite site(100, 1, 70, 1);
        site.stated.reservations = {{.id = "work", .start = site.begin() + 3 * week, .duration = 2 * day}};
        QVERIFY(learned(site.exported())->plan.baseline.inferred.stops.empty());
    }

    void anOptionRaisesACap()
    {
        const TwinSite site = cappedSite();
        Project project = learned(site.exported()).value();
        const std::string raised = addOption(project.plan, "Raised", 0);
        QVERIFY(setTypedValue(project.plan, raised, "inferred.caps.user-jobs.amount", "6"));
        Scenario truth = site.truth();
        truth.inferred.caps[0].amount = 6;
        QCOMPARE(meanWaitsOn(resolve(project.plan, raised).scenario, *project.workload.jobs).byJob,
                 meanWaitsOn(truth, site.jobs).byJob);
    }

    void correctionsOutliveLearningAgain()
    {
        Project project = learned(cappedSite().exported()).value();
        const Plan first = project.plan;
        project.plan.baseline.inferred.isLearned = false;
        QVERIFY(learned(project)->plan == first);

        QVERIFY(setTypedValue(project.plan, baselineId, "inferred.caps.user-jobs.amount", "4"));
        const std::vector<InferredCap> caps = learned(project)->plan.baseline.inferred.caps;
        QCOMPARE(findById(caps, "user-jobs")->amount, 4);
    }

    void plannedAndUnplannedStopsAreToldApart()
    {
        TwinSite site(100, 1, 70, 2);
        const Seconds planned = site.begin() + week + 2 * day;
        site.hidden.stops = {{.start = planned, .duration = 2 * day, .isPlanned = true},
                             {.start = site.begin() + 4 * week, .duration = 2 * week, .percentOfNodes = 25}};
        const std::vector<Stop> stops = learned(site.exported())->plan.baseline.inferred.stops;
        QCOMPARE(stops.size(), 2);
        QVERIFY(stops[0].isPlanned && stops[0].percentOfNodes == 100);
        QVERIFY(isNear(toHours(stops[0].start - planned), 0, 1));
        QVERIFY(isNear(toHours(stops[0].duration), 48, 1));
        QVERIFY(!stops[1].isPlanned && stops[1].percentOfNodes == 25);
        QVERIFY(isNear(toDays(stops[1].duration), 14, 1));
    }

    void eligibleTimesGiveTheChainsExactly()
    {
        const TwinSite site = chainedSite();
        const Project exported = withJobs(site.exported(), [&site](Workload &record) {
            JobColumns &jobs = record.jobs;
            for (const Delay &link : site.jobs.delays) {
                const Seconds end =
                    jobs.submit[*link.follows] + *jobs.recordedWait[*link.follows] + jobs.runTime[*link.follows];
                jobs.holdTime[link.job] = std::max<Seconds>(end - jobs.submit[link.job], 0);
            }
        });
        const Project project = learned(exported).value();
        const double truth = meanWaitsOn(site.truth(2), site.jobs).byJob;
        QVERIFY(isNear(meanWaitsOn(withNodesTimes(project.plan.baseline, 2), *project.workload.jobs).byJob, truth,
                       truth / 50));
        QCOMPARE(withJobs(project, [](Workload &jobs) { forgetLearned(jobs); }).workload.hash, exported.workload.hash);
    }

    void chainsStayWholeInSamplesAndSelections()
    {
        const Project project = learned(chainedSite().exported()).value();
        const Workload &history = *project.workload.jobs;
        const auto shareLinked = [](const Workload &jobs) {
            const auto isLinked = [&jobs](const Delay &delay) {
                return delay.follows && jobs.jobs.user[*delay.follows] == jobs.jobs.user[delay.job];
            };
            return static_cast<double>(std::ranges::count_if(jobs.delays, isLinked)) / static_cast<double>(jobs.size());
        };
        QVERIFY(shareLinked(history) > 0.05);
        QVERIFY(isNear(shareLinked(Resampler(history).draw({.loads = {2}}).workload), shareLinked(history), 0.02));
        const auto later = selectJobs(project.workload.jobs, {.from = dateOf(history.jobs.submit.front() + week)});
        QVERIFY(isNear(shareLinked(*later), shareLinked(history), 0.03));
    }

    void anOrderIsInferredOnlyWhereNoneIsStated()
    {
        const TwinSite site(100, 1, 85, 3);
        QVERIFY(learned(site.exported())->plan.baseline.scheduling == site.stated.scheduling);

        Project bare = site.exported();
        bare.plan.baseline.scheduling = {.memory = site.stated.scheduling.memory};
        Plan plan = learned(bare)->plan;
        const double truth = meanWaitsOn(site.truth(), site.jobs).byWork;
        QVERIFY(isNear(meanWaitsOn(plan.baseline, site.jobs).byWork, truth, truth / 10));
        QVERIFY(plan.baseline.scheduling.priority.fairShareWeight > 0);
        forgetLearned(plan);
        QVERIFY(plan.baseline.scheduling == bare.plan.baseline.scheduling);
    }

    void theOrderOfSubmissionIsLeftAlone()
    {
        TwinSite site(100, 1, 85, 3);
        site.stated.scheduling = {.memory = site.stated.scheduling.memory};
        QVERIFY(learned(site.exported())->plan.baseline.scheduling == site.stated.scheduling);
    }

    void aBackfillThatStopsShortIsFound()
    {
        TwinSite site(100, 1, 85, 4);
        site.hidden.backfillReach = 6;
        const Project project = learned(site.exported()).value();
        QVERIFY(isNear(project.plan.baseline.inferred.backfillReach.value_or(0), 6, 4));
        QVERIFY(project.workload.jobs->delays.empty());
    }

    void whatCannotBeLearnedFromIsSaidAndReplayedPlainly()
    {
        const Project withoutStarts = withJobs(cappedSite().exported(false), [](Workload &jobs) {
            std::ranges::fill(jobs.jobs.recordedWait, Maybe<Seconds>());
        });
        Project overfilled = cappedSite().exported(false);
        overfilled.plan.baseline.groups[0].count = 50;
        for (const auto &[project, words] :
             {std::pair(withoutStarts, "no recorded starts"), {overfilled, "does not have"}}) {
            const Plan plan = learned(project)->plan;
            QVERIFY(contains(plan.baseline.inferred.findings, words));
            QCOMPARE(scheduleInputsHash(plan.baseline), scheduleInputsHash(project.plan.baseline));
        }
    }

    void learningCanBeCancelled()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(failsWith(learned(cappedSite().exported(), {source.get_token()}), "Cancelled"));
    }

    void aProjectIsLearnedFromWhenItIsRunAndKeepsIt()
    {
        const Project ran = runProject(chainedSite().exported())->project;
        QVERIFY(!ran.workload.jobs->delays.empty());
        const Scratch scratch;
        QVERIFY(saveProjectAs(ran, scratch.path("a.corehour")));
        const Project opened = loadProject(scratch.path("a.corehour")).value();
        QVERIFY(opened.plan == ran.plan && opened.workload.jobs->delays == ran.workload.jobs->delays);
        QVERIFY(isFullySimulated(opened, resolveAll(opened.plan)));
    }

    void theWaitIsPutDownToItsCause()
    {
        QVERIFY(shareOfWait(TwinSite(100, 1, 85, 1), WaitSource::Hardware) > 0.9);
        TwinSite quiet(100, 1, 20, 1);
        TwinSite capped = quiet;
        capped.hidden = cappedSite().hidden;
        QVERIFY(shareOfWait(capped, WaitSource::Caps) > 0.8);
        TwinSite chained = quiet;
        chained.addChains(10 * minute);
        QVERIFY(shareOfWait(chained, WaitSource::Chains) > 0.8);
        quiet.hidden.stops = {{.start = quiet.begin() + 3 * week, .duration = week, .isPlanned = true}};
        QVERIFY(shareOfWait(quiet, WaitSource::Downtime) > 0.6);
    }

    void theRecommendationIsGraded()
    {
        Project project = cappedSite().exported();
        QVERIFY(contains(wordsIn(runProject(project).value(), SectionId::Trust), "predicted waits: good"));
        project.plan.baseline.inferred.isLearned = true;
        QVERIFY(contains(wordsIn(runProject(project).value(), SectionId::Trust), "predicted waits: poor"));
    }

    void theUnexplainedWaitStaysOrShrinks()
    {
        // Of 10 recorded hours the replay has 8, of which 2 are holds. An option halves the other 6.
        const auto [shrinks, stays] = Trust{.error = -0.2, .heldShare = 0.25}.rangeOf(5, 8);
        QVERIFY(isNear(shrinks, 5));
        QVERIFY(isNear(stays, 7));
    }
};

COREHOUR_TEST(LearningTest)
#include "learning_test.moc"
