#include "models/formats/site/site_files.h"
#include "models/scenario/hardware/node_layout.h"
#include "models/scheduler/simulate.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace corehour;
using namespace corehour::test;

namespace {

QDir recordings()
{
    return {QString::fromStdString(sourceFile("tests/data/slurm"))};
}

std::vector<Attempt> attemptsOf(const QString &label, const Workload &workload, const Schedule &schedule)
{
    std::vector<Attempt> attempts;
    std::ranges::copy_if(schedule.attempts, std::back_inserter(attempts),
                         [&](const Attempt &attempt) { return workload.label(attempt.job) == label.toStdString(); });
    return attempts;
}

} // namespace

/// Replays what real schedulers were given, and compares with what they did.
class RecordingTest : public QObject
{
    Q_OBJECT

private slots:
    void startsWhenAndWhereSlurmDid_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : recordings().entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << name;
    }

    void startsWhenAndWhereSlurmDid()
    {
        QFETCH(QString, name);
        const QDir folder(recordings().filePath(name));
        Names paths;
        for (const QFileInfo &file : folder.entryInfoList({"*.conf", "*.txt"}))
            paths.push_back(file.filePath().toStdString());
        const auto files = readSiteFiles(paths);
        QVERIFY2(files, why(files));
        const Workload &workload = files->history->workload;
        const Schedule schedule = simulate(files->cluster->scenario, workload).value();
        const NodeLayout layout = layOutNodes(files->cluster->scenario).value();

        const QJsonDocument expected = QJsonDocument::fromJson(
            QByteArray::fromStdString(readFile(folder.filePath("expected.json").toStdString())));
        const QJsonObject starts = expected["starts_s"].toObject();
        QVERIFY(!starts.isEmpty());
        for (const QString &job : starts.keys()) {
            const QJsonArray recorded = starts[job].toArray();
            const std::vector<Attempt> attempts = attemptsOf(job, workload, schedule);
            QVERIFY2(std::ssize(attempts) == recorded.size(), qPrintable(job));
            for (qsizetype index = 0; index < recorded.size(); ++index) {
                const int usual = expected["tolerance_s"].toInt();
                const int tolerance =
                    index + 1 < recorded.size() ? usual : expected["last_start_tolerance_s"][job].toInt(usual);
                const Seconds start = attempts[index].start - workload.jobs.submit.front();
                QVERIFY2(std::abs(start - recorded[index].toInt()) <= tolerance,
                         qPrintable(QString("job %1 starts at %2").arg(job).arg(start)));
            }
            if (const QJsonValue hosts = expected["nodes"][job]; hosts.isString())
                QCOMPARE(hostListOf(schedule.rangesOf(attempts.front()), layout), hosts.toString().toStdString());
        }
    }

    /// The reference is that on which the simulators pyss and OCS agree.
    void easyMatchesPublishedSimulators()
    {
        const auto log = outsideData("easy/kth-tiefree.swf");
        const auto starts = outsideData("easy/kth-tiefree.starts.csv");
        if (!log || !starts)
            QSKIP("The KTH SP2 log is not here.");
        const History history = readHistory({&*log, 1}).value();
        const Workload &workload = history.workload;
        const Schedule schedule = simulate(*history.machine, workload).value();
        std::map<std::int64_t, Seconds> waits;
        for (const Attempt &attempt : schedule.attempts)
            waits[workload.jobs.number[attempt.job]] = attempt.start - workload.jobs.submit[attempt.job];

        std::map<std::int64_t, Seconds> expected;
        for (const QByteArray &row : QByteArray::fromStdString(readFile(*starts)).trimmed().split('\n').mid(1)) {
            const QByteArrayList cells = row.split(',');
            expected[cells[0].toLongLong()] = cells[2].toLongLong() - cells[1].toLongLong();
        }
        QCOMPARE(waits.size(), 28'481U);
        QVERIFY(waits == expected);
    }
};

COREHOUR_TEST(RecordingTest)
#include "recording_test.moc"
