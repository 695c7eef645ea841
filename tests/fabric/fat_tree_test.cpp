#include "models/scenario/fat_tree.h"

#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

class FatTreeTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesPublishedDesigns_data()
    {
        QTest::addColumn<int>("endpoints");
        QTest::addColumn<int>("ports");
        QTest::addColumn<QList<qint64>>("switches");
        // NVIDIA's DGX SuperPOD reference architectures for B200 and for B300 with XDR.
        QTest::newRow("B200, 512") << 512 << 64 << QList<qint64>{16, 8, 0};
        QTest::newRow("B200, 2048") << 2048 << 64 << QList<qint64>{64, 32, 0};
        QTest::newRow("B200, 4096") << 4096 << 64 << QList<qint64>{128, 128, 64};
        QTest::newRow("B200, 16384") << 16384 << 64 << QList<qint64>{512, 512, 256};
        QTest::newRow("XDR, 2304") << 2304 << 144 << QList<qint64>{32, 18, 0};
        QTest::newRow("XDR, 10368") << 10368 << 144 << QList<qint64>{144, 72, 0};
        // Al-Fares, Loukissas and Vahdat: k^3/4 hosts on 5k^2/4 switches.
        QTest::newRow("k = 8") << 128 << 8 << QList<qint64>{32, 32, 16};
        QTest::newRow("one switch") << 32 << 32 << QList<qint64>{1, 0, 0};
        QTest::newRow("no nodes") << 0 << 32 << QList<qint64>{0, 0, 0};
    }

    void matchesPublishedDesigns()
    {
        QFETCH(int, endpoints);
        QFETCH(int, ports);
        const auto tree = sizeFatTree(endpoints, ports, 1);
        QVERIFY2(tree, why(tree));
        QTEST((QList<qint64>{tree->leaf, tree->spine, tree->core}), "switches");
    }

    void blockingTradesBisectionForSwitches()
    {
        const FatTree tree = sizeFatTree(96, 32, 3).value();
        QCOMPARE(tree.switches(), 5);
        QCOMPARE(tree.bisectionLinks, 16.0);
    }

    void refusesMoreThanThreeLevelsHold() { QVERIFY(failsWith(sizeFatTree(129, 8, 1), "at most 128 nodes")); }
};

QTEST_APPLESS_MAIN(FatTreeTest)
#include "fat_tree_test.moc"
