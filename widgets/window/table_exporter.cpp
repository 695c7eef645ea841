#include "widgets/window/table_exporter.h"

#include "models/core/language.h"
#include "models/project/qt_text.h"
#include "widgets/window/message_boxes.h"
#include "widgets/window/project_files.h"

#include <QCoreApplication>
#include <QDir>

namespace corehour {
namespace {

struct TableExporter {
    Q_DECLARE_TR_FUNCTIONS(TableExporter)
};

/// The window's own comparison holds text in the user's language, so the stored results are scored again.
Status writeTables(const Project &project, bool hasResults, const std::string &path, TableFormat format,
                   const Progress &progress)
{
    const PlainEnglish english;
    std::optional<Comparison> comparison;
    if (hasResults) {
        const auto run = runProject(project, {progress.stop});
        if (!run)
            return failureOf(run);
        comparison = compare(resolveAll(project.plan), run->measurements);
    }
    return tablesOf(project, comparison ? &*comparison : nullptr, progress).and_then([&](const ProjectTables &tables) {
        return progress.stopRequested() ? Status() : exportTables(tables, path, format);
    });
}

} // namespace

void exportTablesOf(Document &document, const QString &chosen, TableFormat format, QWidget *window)
{
    const QString subfolder = TableExporter::tr("%1 tables").arg(ProjectFiles::nameOf(document).replace('/', '-'));
    const QString path = format == TableFormat::CsvFolder ? QDir(chosen).filePath(subfolder) : chosen;
    const bool hasResults = document.isComparisonCurrent();
    const auto work = [project = document.project(), hasResults, path, format](const Progress &progress) {
        return writeTables(project, hasResults, path.toStdString(), format, progress);
    };
    document.task()->start(TableExporter::tr("Exporting the tables"), work, [=](const Status &written) {
        if (!written) {
            showError(window, TableExporter::tr("The tables were not exported."), toQString(written.error().message()));
            return;
        }
        showNotice(window, TableExporter::tr("The tables are in %1.").arg(QDir::toNativeSeparators(path)),
                   hasResults ? QString()
                              : TableExporter::tr("They hold the designs and their cost at the expected use. Simulate "
                                                  "first to have the results too."));
    });
}

} // namespace corehour
