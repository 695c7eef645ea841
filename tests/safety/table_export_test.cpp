#include "models/project/translation.h"
#include "widgets/window/project_view.h"
#include "widgets/window/table_exporter.h"

#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/window/window_driver.h"
#include "tests/window/window_tour.h"

#include <QDirIterator>

using namespace corehour;
using namespace corehour::test;

namespace {

/// The content of each CSV file that a window in this language exports after a simulation, by the file's name.
QMap<QString, QString> exportedIn(const QLocale &locale)
{
    installLanguage(locale);
    const Scratch scratch;
    WindowDriver user;
    user.window().openFiles({scratch.write("plan.corehour", readFile(sourceFile("tests/data/format-1.corehour")))});
    Document &document = user.window().findChild<ProjectView *>()->document();
    document.run();
    settle();
    exportTablesOf(document, scratch.path(""), TableFormat::CsvFolder, &user.window());
    settle();
    QMap<QString, QString> files;
    for (QDirIterator each(scratch.path(""), {"*.csv"}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        const QFileInfo file = each.nextFileInfo();
        files[file.fileName()] = QString::fromStdString(readFile(file.filePath().toStdString()));
    }
    return files;
}

} // namespace

class TableExportTest : public QObject
{
    Q_OBJECT

private slots:
    void theWindowExportsTheSameTablesInEveryLocale()
    {
        const QMap<QString, QString> english = exportedIn(QLocale("en_US"));
        const QMap<QString, QString> german = exportedIn(QLocale("de_DE"));
        QVERIFY(english.contains("summary.csv"));
        QCOMPARE(german.keys(), english.keys());
        for (const QString &name : english.keys())
            QCOMPARE(german[name], english[name]);
    }
};

COREHOUR_WIDGET_TEST(TableExportTest)
#include "table_export_test.moc"
