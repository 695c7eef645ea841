#include "models/formats/text/whole_file.h"
#include "tests/support/checks.h"
#include "tests/support/full_disk.h"
#include "tests/support/test_files.h"

#include <QDir>

using namespace corehour;
using namespace corehour::test;

class WholeFileTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileIsReplacedWholeOrNotAtAll_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("room");
        QTest::newRow("no room") << 1000 << 0;
        QTest::newRow("small enough for a buffer") << 1000 << 500;
        QTest::newRow("large") << 100'000 << 50'000;
        QTest::newRow("all but the last byte") << 100'000 << 99'999;
    }

    void aFileIsReplacedWholeOrNotAtAll()
    {
        QFETCH(int, size);
        QFETCH(int, room);
        const ScratchFolder folder;
        const std::string path = folder.write("table.csv", "old");
        const std::string content(static_cast<std::size_t>(size), 'x');
        const auto writeWithRoomFor = [&](int bytes) {
            const FullDisk disk(static_cast<rlim_t>(bytes));
            return writeWholeFile(path, content);
        };

        QVERIFY(failsWith(writeWithRoomFor(room), "table.csv: It cannot be written: File too large"));
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(QString::fromStdString(folder.path(""))).entryList(QDir::Files), QStringList{"table.csv"});

        QVERIFY(writeWithRoomFor(size));
        QVERIFY(readFile(path) == content);
    }
};

COREHOUR_TEST(WholeFileTest)
#include "whole_file_test.moc"
