#include "tests/sites/site_run.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

/// Who may run where, and for how long, as each site says.
class SiteAccessTest : public QObject
{
    Q_OBJECT

private slots:
    void roarGivesEachPartitionItsMemoryPerCore()
    {
        const SiteRun run("roar", {{"basic"}, {"standard"}, {"himem"}});
        QCOMPARE((QList{run.share(0).memoryMib, run.share(1).memoryMib, run.share(2).memoryMib}),
                 (QList{4 * gibibyte, 8 * gibibyte, 20 * gibibyte}));
    }

    void roarsBasicPartitionTakesOneNodeOnly()
    {
        const SiteRun run("roar", {{.partition = "basic", .cores = 2, .nodes = 2},
                                   {.partition = "standard", .cores = 2, .nodes = 2}});
        QCOMPARE(run.fates(), (QList{Fate::OverNodeLimit, Fate::Finished}));
    }

    void roarsGpusAreInTheStandardPartitionSinglyOrTogether()
    {
        const SiteRun run("roar", {{.partition = "standard", .gpus = 1, .gpuModel = "p100"},
                                   {.partition = "standard", .gpus = 1, .gpuModel = "a100"},
                                   {.partition = "standard", .gpus = 2, .gpuModel = "a100"},
                                   {.partition = "interactive", .gpus = 1},
                                   {.partition = "basic", .gpus = 1},
                                   {.partition = "himem", .gpus = 1}});
        QCOMPARE(run.group(0).substr(0, 4), "p100");
        QCOMPARE((QList{run.share(1).gpus, run.share(2).gpus}), (QList{1, 2}));
        QCOMPARE(run.group(3), "interactive");
        QVERIFY(isUnrunnable(run.fate(4)) && isUnrunnable(run.fate(5)));
    }

    void roarsQosLimitTime()
    {
        for (const char *qos : {"normal", "express"})
            QVERIFY(isLongestAllowed(
                "roar", {.partition = "sla-prio", .account = "small-allocation", .qos = qos, .time = 14 * day}));
        QVERIFY(isLongestAllowed("roar", {.partition = "standard", .qos = "debug", .time = 4 * hour}));
        QVERIFY(isLongestAllowed("roar", {.partition = "interactive", .qos = "interactive", .time = 48 * hour}));
    }

    void roarRunsOneDebugOrInteractiveJobPerUser()
    {
        for (const Ask &ask : {Ask{.partition = "standard", .qos = "debug"}, Ask{.partition = "interactive"}}) {
            Ask another = ask;
            another.user = "another";
            const SiteRun run("roar", {ask, ask, another});
            QVERIFY(run.start(1) >= hour);
            QCOMPARE(run.start(2), 0);
        }
    }

    void roarKeepsInteractiveJobsSmall()
    {
        const SiteRun run("roar", {{.partition = "interactive", .cores = 4, .memoryMib = 64 * gibibyte},
                                   {.partition = "interactive", .cores = 5},
                                   {.partition = "interactive", .memoryMib = 65 * gibibyte}});
        QCOMPARE(run.fates(), (QList{Fate::Finished, Fate::OverUsageLimit, Fate::OverUsageLimit}));
    }

    void roarStartsAllocationsFirstAndExpressJobsNext()
    {
        const Ask allMemory{
            .partition = "standard", .qos = "normal", .cores = 140, .nodes = 140, .memoryMib = 512 * gibibyte};
        std::vector asks(4, allMemory);
        for (std::size_t index = 0; index < asks.size(); ++index)
            asks[index].submit = 10 * static_cast<Seconds>(index);
        asks[2].qos = "express";
        asks[3].partition = "sla-prio";
        asks[3].account = "large-allocation";
        const SiteRun run("roar", asks);
        QVERIFY(run.start(3) < run.start(2));
        QVERIFY(run.start(2) < run.start(1));
    }

    void roarKeepsAllocationsToTheirHoldersAndHardware()
    {
        const SiteRun run("roar", {{.partition = "sla-prio", .account = "small-allocation", .cores = 80, .nodes = 2},
                                   {.partition = "sla-prio", .account = "small-allocation", .cores = 81, .nodes = 2},
                                   {.partition = "sla-prio", .account = "small-allocation", .gpus = 1},
                                   {.partition = "sla-prio"}});
        QCOMPARE(run.fates(), (QList{Fate::Finished, Fate::OverUsageLimit, Fate::TooManyGpus, Fate::AccessDenied}));
        QCOMPARE(run.group(0), "basic-64");
    }

    void roarsReservedNodesServeTheirHolderAlone()
    {
        const Ask allOthers{.partition = "standard", .qos = "normal", .cores = 262, .nodes = 262};
        Ask oneMore = allOthers;
        oneMore.cores = oneMore.nodes = 263;
        const SiteRun run("roar",
                          {allOthers, oneMore, {.partition = "sla-prio", .account = "large-allocation", .cores = 48}});
        QCOMPARE(run.fates(), (QList{Fate::Finished, Fate::TooManyCores, Fate::Finished}));
        QCOMPARE(run.group(2), "reserved-standard");
    }

    void roarRestrictedIsAClusterOfItsOwn()
    {
        const SiteRun run("roar-restricted", {{.partition = "standard", .cores = 96, .nodes = 2},
                                              {.partition = "standard", .gpus = 1, .gpuModel = "p100"},
                                              {.partition = "interactive", .gpus = 1},
                                              {"basic"},
                                              {"himem"}});
        QCOMPARE((Names{run.group(0), run.group(1), run.group(2)}), (Names{"standard-48", "gpu", "interactive"}));
        QCOMPARE(run.fates().mid(3), QList<Fate>(2, Fate::UnknownPartition));
    }

    void tsccLimitsTimeByWhoseNodesAreUsed()
    {
        QVERIFY(isLongestAllowed("tscc", {.partition = "hotel", .account = "chemistry", .time = 72 * hour}));
        QVERIFY(isLongestAllowed("tscc", {.partition = "condo", .account = "chemistry", .time = 8 * hour}));
        const SiteRun run("tscc", {{.partition = "home-chemistry", .account = "chemistry", .time = 300 * day},
                                   {.partition = "home-physics", .account = "chemistry"}});
        QCOMPARE(run.fates(), (QList{Fate::Finished, Fate::AccessDenied}));
        QCOMPARE(run.group(0), "chemistry");
    }

    void tsccLetsOwnersGoWiderThanTheirOwnNodes()
    {
        const SiteRun run("tscc", {{.partition = "home-chemistry", .account = "chemistry", .cores = 9 * 16, .nodes = 9},
                                   {.partition = "condo", .account = "chemistry", .cores = 9 * 16, .nodes = 9}});
        QCOMPARE(run.fates(), (QList{Fate::TooManyCores, Fate::Finished}));
    }

    void tsccKeepsHotelUsersToHotelAndLargeMemoryNodes()
    {
        const SiteRun run("tscc", {{"hotel"}, {"pdafm"}, {"condo"}, {"glean"}, {"home-physics"}, {"home-gpu"}});
        QCOMPARE((Names{run.group(0), run.group(1)}), (Names{"hotel", "pdaf"}));
        QCOMPARE(run.fates().mid(2), QList<Fate>(4, Fate::AccessDenied));
    }

    void tsccRunsSixteenJobsOnEachOfFortyHotelNodesAndOwnersQueueWithThem()
    {
        std::vector asks(640, Ask{"hotel"});
        asks.push_back({.partition = "hotel", .account = "physics", .submit = 10 * minute});
        const SiteRun run("tscc", asks);
        QVERIFY(run.start(639) < 10 * minute);
        QVERIFY(run.start(640) >= hour);
    }

    void tsccRunsTwoJobsOnEachLargeMemoryNode()
    {
        const SiteRun run("tscc", std::vector(9, Ask{"pdafm"}));
        QVERIFY(run.start(7) < minute);
        QVERIFY(run.start(8) >= hour);
    }

    void tsccKeepsAJobUnderOneInfinibandSwitch()
    {
        const SiteRun run("tscc", {{.partition = "hotel", .cores = 512, .nodes = 32},
                                   {.partition = "hotel", .cores = 528, .nodes = 33}});
        QCOMPARE(run.fate(0), Fate::Finished);
        QVERIFY(isUnrunnable(run.fate(1)));
    }

    void tsccStartsAnOwnerWithinEightHoursHoweverManyGuestsWait()
    {
        std::vector asks(3 * 120, Ask{.partition = "condo", .account = "physics", .cores = 16, .time = 8 * hour});
        asks.push_back({.partition = "home-chemistry",
                        .account = "chemistry",
                        .cores = 8 * 16,
                        .nodes = 8,
                        .submit = 10 * minute});
        const SiteRun run("tscc", asks);
        const Seconds wait = run.start(360) - 10 * minute;
        QVERIFY(wait > 7 * hour && wait <= 8 * hour);
    }

    void tsccKillsGleaningJobsForOthers()
    {
        std::vector asks(160, Ask{.partition = "glean", .account = "physics", .cores = 16, .time = day});
        asks.push_back({.partition = "home-chemistry", .account = "chemistry", .submit = hour});
        asks.push_back({.partition = "hotel", .submit = hour});
        const SiteRun run("tscc", asks);
        QCOMPARE(run.fates().count(Fate::CancelledByPreemption), 2);
        QVERIFY(std::max(run.start(160), run.start(161)) < hour + 5 * minute);
    }

    void tsccRetiresNodesAYearAfterTheirThreeYearWarranty()
    {
        // Eight of the 48 nodes date from 2024-07-01.
        const auto allNodesOn = [](Date date) {
            return Ask{
                .partition = "home-physics", .account = "physics", .cores = 48, .nodes = 48, .submit = onDay(date)};
        };
        const SiteRun run("tscc", {allNodesOn({2028, 6, 30}), allNodesOn({2028, 7, 1})});
        QCOMPARE(run.fates(), (QList{Fate::Finished, Fate::NodesRetired}));
    }

    void arizonaLimitsJobsToTenDays()
    {
        for (const char *site : {"elgato", "ocelote", "puma"}) {
            QVERIFY(isLongestAllowed(site, {.partition = "standard", .time = 10 * day}));
            QVERIFY(isLongestAllowed(site, {.partition = "windfall", .time = 10 * day}));
        }
    }

    void arizonaPreemptsWindfall_data()
    {
        QTest::addColumn<QString>("site");
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("cores");
        QTest::newRow("elgato") << "elgato" << 131 << 16;
        QTest::newRow("ocelote") << "ocelote" << 412 << 28;
        QTest::newRow("puma") << "puma" << 246 << 94;
    }

    void arizonaPreemptsWindfall()
    {
        QFETCH(QString, site);
        QFETCH(int, nodes);
        QFETCH(int, cores);
        std::vector<Ask> asks;
        asks.reserve(nodes + 1);
        for (int node = 0; node < nodes; ++node)
            asks.push_back({.partition = "windfall", .user = std::to_string(node % 8), .cores = cores, .time = day});
        asks.push_back({.partition = "standard", .cores = cores, .submit = hour});
        const SiteRun run(site.toStdString(), asks);
        QVERIFY(run.start(nodes) < hour + minute);
        QCOMPARE(std::ranges::count(run.schedule().attempts, AttemptEnd::Preempted, &Attempt::how), 1);
        QCOMPARE(run.fates(), QList<Fate>(nodes + 1, Fate::Finished));
    }

    void ocelotesLargeMemoryNodeTakesWhatIsBeyond188Gb()
    {
        const SiteRun run("ocelote", {{.memoryMib = 188 * gibibyte}, {.memoryMib = 189 * gibibyte}, {.gpus = 1}});
        QCOMPARE((Names{run.group(0), run.group(1), run.group(2)}), (Names{"standard", "himem", "gpu"}));
    }

    void pumaSchedules94CoresOfEachNode()
    {
        const SiteRun run("puma", {{.cores = 94}, {.cores = 95}});
        QCOMPARE(run.fates(), (QList{Fate::Finished, Fate::TooManyCores}));
    }

    void pumasBuyInNodesServeTheirOwnersFirstAndOtherwiseWindfallOnly()
    {
        const SiteRun run(
            "puma", {{.partition = "windfall", .cores = 246, .nodes = 246, .memoryMib = 470 * gibibyte, .time = day},
                     {.partition = "high_priority", .account = "optics", .cores = 94, .submit = hour},
                     {.partition = "high_priority", .submit = hour},
                     {.partition = "standard", .cores = 203, .nodes = 203, .submit = hour}});
        QVERIFY(!findById(run.scenario().groups, run.group(1))->owner.empty());
        QVERIFY(run.start(1) < hour + minute);
        QCOMPARE(run.attempts(0), 2);
        QCOMPARE(run.fates().mid(2), (QList{Fate::AccessDenied, Fate::TooManyCores}));
    }

    void pumaLimitsWhatOneGroupHoldsAtOnce()
    {
        const auto secondWaits = [](const Ask &most, const Ask &more) {
            const SiteRun run("puma", {most, more});
            return run.start(0) == 0 && run.start(1) >= hour;
        };
        QVERIFY(secondWaits({.cores = 3290, .nodes = 35}, {.user = "another"}));
        QVERIFY(secondWaits({.gpus = 4}, {.user = "another", .gpus = 1}));
        QVERIFY(secondWaits({.partition = "windfall", .cores = 6000, .nodes = 100}, {"windfall"}));
        QVERIFY(secondWaits({.partition = "high_priority", .account = "optics", .cores = 11 * 94, .nodes = 11},
                            {"high_priority", "optics"}));
    }

    void pumaTakesAThousandJobsFromAUserAtOnce()
    {
        const SiteRun run("puma", std::vector(1001, Ask{.partition = "windfall"}));
        QVERIFY(run.start(999) < hour && run.start(1000) >= hour);
    }

    void ubelixDefaultsToEpycForThreeDays()
    {
        QCOMPARE(SiteRun("ubelix", {{}}).group(), "epyc2");
        QVERIFY(isLongestAllowed("ubelix", {.time = 3 * day}));
    }

    void ubelixGivesOutBroadwellNodesWhole() { QCOMPARE(SiteRun("ubelix", {{"bdw"}}).share().cores, 20); }

    void ubelixOffersFourGpuModelsForADay()
    {
        for (const char *model : {"gtx1080ti", "rtx2080ti", "rtx3090", "p100"})
            QCOMPARE(SiteRun("ubelix", {{.partition = "gpu", .gpus = 1, .gpuModel = model}}).group(), model);
        QVERIFY(isLongestAllowed("ubelix", {.partition = "gpu", .gpus = 1, .time = day}));
    }

    void ubelixsQosLimitTime()
    {
        QVERIFY(isLongestAllowed("ubelix", {.qos = "long", .time = 16 * day}));
        QVERIFY(isLongestAllowed("ubelix", {.qos = "gratis", .time = 96 * hour}));
        QVERIFY(isLongestAllowed("ubelix", {.qos = "preemptable", .time = day}));
        QVERIFY(isLongestAllowed("ubelix", {.qos = "interactive", .time = 8 * hour}));
        QVERIFY(isLongestAllowed("ubelix", {.qos = "debug", .time = 20 * minute}));
    }

    void ubelixKeepsLongJobsToAFewNodes()
    {
        const SiteRun run(
            "ubelix",
            {{.qos = "long", .cores = 10 * 128, .nodes = 10, .time = week}, {.qos = "long", .user = "another"}, {}});
        QVERIFY(run.start(1) >= week);
        QVERIFY(run.start(2) < minute);
    }

    void ubelixsInvestorsGoFirstAndPreempt()
    {
        const Ask all{.qos = "normal", .cores = 42 * 128, .nodes = 42};
        Ask earlier = all;
        earlier.submit = 10;
        const Ask investor{.account = "investor-a", .qos = "investor", .submit = 20};
        QCOMPARE(SiteRun("ubelix", {{.qos = "investor"}}).fates(), QList{Fate::AccessDenied});
        const SiteRun queued("ubelix", {all, earlier, investor});
        QVERIFY(queued.start(2) >= hour && queued.start(2) < queued.start(1));

        Ask preemptable = all;
        preemptable.qos = "preemptable";
        const SiteRun preempted("ubelix", {preemptable, investor});
        QVERIFY(preempted.start(1) < 2 * minute);
        QCOMPARE(preempted.attempts(0), 2);
    }
};

COREHOUR_TEST(SiteAccessTest)
#include "site_access_test.moc"
