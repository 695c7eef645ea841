#include "widgets/window/table_exporter.h"

#include "models/project/qt_text.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/window/project_files.h"

#include <QCoreApplication>
#include <QDir>

namespace corehour {
namespace {

struct TableExporter {
    Q_DECLARE_TR_FUNCTIONS(TableExporter)
};

} // namespace

void exportTablesOf(Document &document, const QString &chosen, TableFormat format, QWidget *window)
{
    const QString subfolder = TableExporter::tr("%1 tables").arg(ProjectFiles::nameOf(document).replace('/', '-'));
    const QString path = format == TableFormat::CsvFolder ? QDir(chosen).filePath(subfolder) : chosen;
    const bool hasResults = document.areResultsCurrent();
    const auto work = [project = document.project(), designs = document.designs(),
                       current = hasResults ? document.results() : nullptr, path, format](const Progress &progress) {
        return (current ? *current : estimateProject(project, designs)).and_then([&](const Results &results) {
            return exportTables(results, path.toStdString(), format, progress);
        });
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
