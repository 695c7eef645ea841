#include "models/analysis/replay/metrics.h"
#include "models/project/qt_text.h"
#include "models/project/site_templates.h"
#include "models/scenario/room/room_needs.h"
#include "tests/diagram/large_site.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "widgets/diagram/cluster_picture.h"
#include "widgets/diagram/picture_painter.h"
#include "widgets/diagram/rack_picture.h"

#include <QPainter>

#include <set>

using namespace corehour;
using namespace corehour::test;

namespace {

using Pairs = std::multiset<std::pair<std::string, std::string>>;

const Picture::Spot &spotOf(const Picture &picture, const std::string &path)
{
    return picture.spots.at(std::ranges::find(picture.spots, path, &Picture::Spot::path) - picture.spots.begin());
}

/// What is written on a box and its badge.
QStringList wordsIn(const Picture &picture, const QRectF &rect)
{
    QStringList words;
    for (const Picture::Text &text : picture.texts) {
        if (rect.intersects(text.rect))
            words.append(text.text);
    }
    return words;
}

QStringList wordsOn(const Picture &picture, const std::string &path)
{
    return wordsIn(picture, spotOf(picture, path).rect);
}

/// The label and the description of each.
QStringList racksIn(const Picture &picture)
{
    QStringList racks;
    for (const Picture::Spot &spot : picture.spots) {
        if (spot.path == "facility")
            racks.append(wordsIn(picture, spot.rect).join(' ') + ": " + spot.description);
    }
    return racks;
}

const Picture::Shape &frameOf(const Picture &picture, const std::string &path)
{
    const auto frame = std::ranges::find(picture.shapes, spotOf(picture, path).rect,
                                         [](const Picture::Shape &shape) { return shape.outline.boundingRect(); });
    return picture.shapes.at(frame - picture.shapes.begin());
}

/// The first thing that is wrong with where the parts lie.
QString faultOf(const Picture &picture)
{
    const QRectF canvas({}, picture.size);
    const auto inner = [](const QRectF &rect) { return rect.adjusted(0.5, 1, -0.5, -1); };
    for (const Picture::Shape &shape : picture.shapes) {
        if (!canvas.contains(shape.outline.boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5)))
            return "A shape leaves the canvas.";
    }
    for (const Picture::Spot &spot : picture.spots) {
        if (std::ranges::count_if(picture.spots, [&](const auto &each) { return each.rect.intersects(spot.rect); })
            != 1)
            return "It overlaps another box: " + spot.description;
        if (std::ranges::any_of(picture.cuts, [&](double y) { return y > spot.rect.top() && y < spot.rect.bottom(); }))
            return "A page may end inside: " + spot.description;
        for (const Picture::Text &text : picture.texts) {
            const bool isBadge = text.rect.top() < spot.rect.top();
            if (!isBadge && spot.rect.intersects(inner(text.rect)) && !spot.rect.contains(inner(text.rect)))
                return "It leaves its box: " + text.text;
        }
    }
    for (const Picture::Text &text : picture.texts) {
        const auto overlaps = [&](const Picture::Text &each) { return each.rect.intersects(inner(text.rect)); };
        if (!canvas.contains(text.rect) || std::ranges::count_if(picture.texts, overlaps) != 1)
            return "It leaves the canvas or overlaps other text: " + text.text;
    }
    return {};
}

QRectF around(const QPointF &from, const QPointF &to)
{
    return QRectF(from, to).normalized().adjusted(-0.1, -0.1, 0.1, 0.1);
}

/// The first link that does not run from box to box along wires of its fabric, clear of every box.
QString faultOfLinks(const Picture &picture)
{
    for (const auto &[from, to, route] : picture.links) {
        const QString name = toQString(from) + " to " + toQString(to);
        if (!spotOf(picture, from).rect.intersects(around(route.first(), route.first()))
            || !spotOf(picture, to).rect.intersects(around(route.last(), route.last())))
            return "It misses a box: " + name;
        const Tone tone = frameOf(picture, to).edge.tone;
        for (qsizetype index = 1; index < route.size(); ++index) {
            const QRectF leg = around(route[index - 1], route[index]);
            const auto draws = [&](const Picture::Shape &shape) {
                return shape.edge.tone == tone && shape.fill.ink == Ink::None
                       && shape.outline.controlPointRect().adjusted(-1, -1, 1, 1).contains(leg);
            };
            if (std::ranges::none_of(picture.shapes, draws))
                return "A part is not drawn: " + name;
            const auto hides = [&](const auto &spot) { return spot.rect.adjusted(1, 1, -1, -1).intersects(leg); };
            if (std::ranges::any_of(picture.spots, hides))
                return "It passes behind a box: " + name;
        }
    }
    return {};
}

Pairs linksOf(const Scenario &scenario)
{
    Pairs links;
    const auto link = [&links](const std::string &from, const std::string &fabric) {
        if (!fabric.empty())
            links.emplace(from, "fabrics." + fabric);
    };
    for (const NodeGroup &group : scenario.groups) {
        link("groups." + group.id, group.fabric);
        for (const std::string &other : group.otherFabrics)
            link("groups." + group.id, other);
    }
    std::set<std::string> nodesOwn;
    for (const NodeGroup &group : scenario.groups)
        nodesOwn.insert(group.count > 0 ? group.fabric : "");
    for (const StorageTier &tier : scenario.storage) {
        for (const std::string &fabric : tier.fabric.empty() ? nodesOwn : std::set{tier.fabric})
            link("storage." + tier.id, fabric);
    }
    for (const ServiceNode &node : scenario.serviceNodes)
        link("serviceNodes." + node.id, node.fabric);
    return links;
}

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

private slots:
    void everySiteIsLaidOutCleanly_data()
    {
        QTest::addColumn<Plan>("plan");
        QTest::addColumn<double>("width");
        for (const std::string &name : siteTemplateNames()) {
            for (const double width : {leastClusterWidth, 650.0})
                QTest::addRow("%s at %g", name.c_str(), width) << *templatePlan(name) << width;
        }
        for (std::uint32_t seed = 1; seed <= 6; ++seed)
            QTest::addRow("large site %u", seed) << largeSite(seed) << leastClusterWidth + 157 * (seed - 1);
    }

    void everySiteIsLaidOutCleanly()
    {
        QFETCH(Plan, plan);
        QFETCH(double, width);
        const Scenario scenario = resolveAll(plan).back().scenario;
        const Picture cluster =
            clusterPicture({.scenario = scenario, .baseline = &plan.baseline, .showsEmptyGroups = true}, width);
        QCOMPARE(cluster.size.width(), width);
        QCOMPARE(faultOf(cluster), "");
        QCOMPARE(faultOfLinks(cluster), "");
        Pairs drawn;
        for (const Picture::Link &link : cluster.links)
            drawn.emplace(link.from, link.to);
        QVERIFY(drawn == linksOf(scenario));
        QCOMPARE(std::ranges::count_if(cluster.spots, [](const auto &spot) { return !spot.path.empty(); }),
                 std::ssize(scenario.groups) + std::ssize(scenario.fabrics) + std::ssize(scenario.storage)
                     + std::ssize(scenario.serviceNodes));

        const RackCards room = rackCardsOf(scenario);
        QCOMPARE(faultOf(rackPicture(room, width - leastClusterWidth + leastRacksWidth)), "");
        std::int64_t racks = 0;
        for (const RackCard &card : room.cards)
            racks += card.place == RackPlace::Free ? 0 : card.racks;
        QCOMPARE(racks, countRacks(fullestOf(roomNeedsOf(scenario)).racks));
    }

    void pagesEndBetweenRows()
    {
        const Scenario site = largeSite(1).baseline;
        for (const Picture &picture : {clusterPicture({site}, 650), rackPicture(site, 650)}) {
            const std::vector<PictureSlice> slices = slicesOf(picture, 500);
            QVERIFY(slices.size() > 1);
            double reached = 0;
            for (const PictureSlice &slice : slices) {
                QCOMPARE(slice.top, reached);
                QVERIFY(slice.height() <= 500);
                QVERIFY(slice.top == 0 || std::ranges::count(picture.cuts, slice.top) == 1);
                reached = slice.bottom;
            }
            QCOMPARE(reached, picture.size.height());
        }
    }

    void marksWhatAnOptionDoes()
    {
        Plan plan = largeSite(1);
        plan.options.front().changes.push_back({ChangeKind::Set, "nodeTypes.n4.cores", std::int64_t{7}});
        const Picture picture = clusterPicture({resolve(plan, "next").scenario, &plan.baseline}, 900);
        QVERIFY(wordsOn(picture, "groups.g1").contains("+32"));
        QVERIFY(wordsOn(picture, "").contains("removed"));
        QVERIFY(spotOf(picture, "").description.startsWith(toQString(plan.baseline.groups[2].name)));
        QVERIFY(wordsOn(picture, "groups.new").contains("new"));
        // Those of the type that changed.
        QCOMPARE(wordsIn(picture, {{}, picture.size}).count("changed"), 3);
        QVERIFY(wordsOn(picture, "groups.g24").contains("changed"));
    }

    void outlinesOnlyTheGroupsOfChosenPartitions()
    {
        const Scenario site = largeSite(2).baseline;
        const Picture plain = clusterPicture({site}, 900);
        const Picture picture = clusterPicture({.scenario = site, .chosenPartitions = {"p99"}}, 900);
        const QString start = toQString(site.partitions.back().name).left(7);
        int members = 0;
        for (const NodeGroup &group : site.groups) {
            const std::string path = "groups." + group.id;
            const bool isMember = std::ranges::count(group.partitions, "p99") > 0;
            members += isMember ? 1 : 0;
            QCOMPARE(frameOf(picture, path).edge.width > frameOf(plain, path).edge.width, isMember);
            QCOMPARE(!wordsOn(picture, path).filter(start).isEmpty(), isMember);
        }
        QVERIFY(members > 0);
    }

    void writesTheFiguresThatItColoursBy()
    {
        Scenario site = smallPlan().baseline;
        site.nodeTypes.push_back({.id = "gpu", .cores = 10, .gpus = {{.id = "a", .count = 4}}});
        site.groups.push_back({.id = "gpu", .type = "gpu", .count = 2});
        Metrics metrics;
        metrics.use.groups = {{.cores = 38}, {.cores = 2, .gpus = 3.99}};
        metrics.nodesInService = {4, 2};
        metrics.queueing.waits.byNodeGroup = {{.jobs = 4, .waitSeconds = 10 * hour}, {}};

        const Picture use = clusterPicture({site, nullptr, &metrics, Shading::Utilisation}, 650);
        QVERIFY(wordsOn(use, "groups.cpu").contains("95% of cores busy"));
        QCOMPARE(frameOf(use, "groups.cpu").fill.index, 4);
        QVERIFY(wordsOn(use, "groups.gpu").contains("50% of GPUs busy"));
        QCOMPARE(frameOf(use, "groups.gpu").fill.index, 2);
        QVERIFY(wordsIn(use, {{}, use.size}).contains("50% to 75%"));
        QCOMPARE(faultOf(use), "");

        const Picture wait = clusterPicture({site, nullptr, &metrics, Shading::Wait}, 650);
        QVERIFY(wordsOn(wait, "groups.cpu").contains("Mean wait 2.5 h"));
        QCOMPARE(frameOf(wait, "groups.cpu").fill.index, 2);
        QVERIFY(wordsOn(wait, "groups.gpu").contains("No job started here"));
        QVERIFY(frameOf(wait, "groups.gpu").fill.ink != Ink::Heat);

        // As with a log that does not record GPUs.
        metrics.use.groups.back() = {.cores = 16};
        const Picture blind = clusterPicture({site, nullptr, &metrics, Shading::Utilisation}, 650);
        QVERIFY(spotOf(blind, "groups.gpu").description.contains("80% of cores busy\nNo GPU use recorded"));
        QCOMPARE(frameOf(blind, "groups.gpu").fill.index, 3);
    }

    void foldsRacksAndSaysWhatIsOverALimit()
    {
        // 3 kW hold ten nodes of 300 W, so these take 300 racks, and the hot node takes the first.
        Scenario site = smallPlan().baseline;
        site.groups.front().count = 3000;
        site.nodeTypes.push_back({.id = "hot", .name = "Hot", .busyWatts = 5000});
        site.groups.push_back({.id = "hot", .type = "hot"});
        site.facility.racks = 201;
        site.facility.kwPerRack = 3;
        const Picture picture = rackPicture(site, 650);
        const QString ten = "10 × CPU\nSpace: 10 U, limit 42 U\nPeak power: 3 kW, limit 3 kW";
        QCOMPARE(racksIn(picture),
                 QStringList({"×1: Rack 1\n1 × Hot\nSpace: 1 U, limit 42 U\nPeak power: 5 kW, over the limit of 3 kW",
                              "×200: Each of racks 2–201\n" + ten,
                              "×100: Each of racks 202–301\nNo place in the room\n" + ten}));
        QVERIFY(wordsOn(picture, "facility.racks").join(' ').contains("301 racks, over the limit of 201 racks"));
        QVERIFY(wordsIn(picture, {{}, picture.size}).contains("Over a rack’s limit"));
    }

    void drawsEachRackOfASmallRoomAndItsFreePlaces()
    {
        Scenario site = smallPlan().baseline;
        site.groups.front().count = 50;
        site.facility.racks = 3;
        const Picture picture = rackPicture(site, 650);
        QCOMPARE(racksIn(picture), QStringList({"1: Rack 1\n42 × CPU\nSpace: 42 U, limit 42 U\nPeak power: 12.6 kW",
                                                "2: Rack 2\n8 × CPU\nSpace: 8 U, limit 42 U\nPeak power: 2.4 kW",
                                                "3: Rack 3\nFree place"}));
        QVERIFY(wordsIn(picture, {{}, picture.size}).contains("CPU: 50 nodes"));
    }

    void unknownPowerIsNotZero()
    {
        Scenario site = smallPlan().baseline;
        site.nodeTypes.front().busyWatts.reset();
        QVERIFY(racksIn(rackPicture(site, 650)).first().endsWith("Peak power: unknown"));
    }

    void totalsAreDatedWhereSomeNodesComeLater()
    {
        Scenario site = smallPlan().baseline;
        const auto words = [&site] {
            const Picture picture = clusterPicture({site}, 650);
            return wordsIn(picture, {{}, picture.size});
        };
        site.groups.push_back({.id = "later", .type = site.groups.front().type, .count = 2});
        QVERIFY(words().contains("6 nodes, 60 cores"));
        site.groups.back().inServiceFrom = Date{2028, 1, 1};
        QVERIFY(words().contains("In service on 2027-01-01: 4 nodes, 40 cores"));
    }

    void drawsADesignWhoseReferencesAreBroken()
    {
        Scenario site = smallPlan().baseline;
        site.groups.front().fabric = "gone";
        site.nodeTypes.clear();
        site.partitions.clear();
        const Picture picture = clusterPicture({site}, 650);
        QCOMPARE(wordsOn(picture, "groups.cpu"), QStringList({"CPU nodes", "4 nodes"}));
        QVERIFY(picture.links.empty());
        QVERIFY(rackPicture(site, 650).isEmpty());
    }

    void paintsOnlyItsSlice()
    {
        const Picture picture = clusterPicture({largeSite(1).baseline}, 650);
        const PictureSlice slice = slicesOf(picture, 700).at(1);
        QImage page(650, 900, QImage::Format_RGB32);
        page.fill(Qt::white);
        const QImage blank = page;
        QPainter painter(&page);
        paintPicture(painter, picture, slice, {0, 100});
        painter.end();
        const auto isBlank = [&](int top, int height) {
            return page.copy(0, top, 650, height) == blank.copy(0, top, 650, height);
        };
        QVERIFY(isBlank(0, 100));
        QVERIFY(!isBlank(100, 100));
        QVERIFY(isBlank(101 + qRound(slice.height()), 90));
    }
};

COREHOUR_WIDGET_TEST(PictureTest)
#include "picture_test.moc"
