#include "models/core/random_stream.h"
#include "models/scheduler/cluster/node_set.h"
#include "tests/support/checks.h"

#include <bitset>

using namespace corehour;
using namespace corehour::engine;

namespace {

constexpr NodeIndex nodesUsed = 300;

/// A set, and the same as plain bits.
struct Twins {
    NodeSet set;
    std::bitset<nodesUsed> bits;

    bool agree() const
    {
        std::bitset<nodesUsed> inRuns;
        std::bitset<nodesUsed> visited;
        bool areWhole = true;
        set.forEachRun(0, nodesUsed, [&](NodeIndex first, NodeIndex end) {
            areWhole = areWhole && first < end && !set.contains(end) && set.firstAbsent(first, nodesUsed) == end;
            for (NodeIndex node = first; node < end; ++node)
                inRuns[node] = set.contains(node);
            return true;
        });
        set.forEach([&visited](NodeIndex node) { visited[node] = true; });
        return areWhole && inRuns == bits && visited == bits && std::cmp_equal(set.count(), bits.count());
    }
};

Twins randomTwins(std::size_t nodeCount, RandomStream &random)
{
    Twins twins{NodeSet(nodeCount)};
    for (auto changes = random.below(2) == 0 ? random.below(4) : random.below(200); changes > 0; --changes) {
        const auto first = static_cast<NodeIndex>(random.below(nodesUsed));
        const auto count =
            std::min(static_cast<NodeIndex>(random.below(random.chance(0.05) ? 200 : 5)), nodesUsed - first);
        const bool isPresent = random.chance(0.6);
        isPresent ? twins.set.insert(first, count) : twins.set.erase(first, count);
        for (NodeIndex node = first; node < first + count; ++node)
            twins.bits[node] = isPresent;
    }
    return twins;
}

} // namespace

class NodeSetTest : public QObject
{
    Q_OBJECT

private slots:
    void bothFormsAgreeWithPlainBits()
    {
        RandomStream random(1, "node sets");
        for (int trial = 0; trial < 400; ++trial) {
            const std::size_t nodeCount = trial % 2 == 0 ? nodesUsed : NodeSet::mostBits + 1;
            const Twins a = randomTwins(nodeCount, random);
            const Twins b = randomTwins(nodeCount, random);
            Twins both{a.set, a.bits & b.bits};
            Twins either{a.set, a.bits | b.bits};
            Twins difference{a.set, a.bits & ~b.bits};
            both.set &= b.set;
            either.set |= b.set;
            difference.set -= b.set;
            QVERIFY(a.agree() && both.agree() && either.agree() && difference.agree());
            QCOMPARE(a.set.intersects(b.set), both.bits.any());
            QCOMPARE(a.set.isWithin(b.set), difference.bits.none());
            QVERIFY(both.set.isWithin(a.set) && a.set.isWithin(either.set));
            QCOMPARE(a.set == either.set, a.bits == either.bits);
        }
    }
};

COREHOUR_TEST(NodeSetTest)
#include "node_set_test.moc"
