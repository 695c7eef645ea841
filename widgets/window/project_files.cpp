#include "widgets/window/project_files.h"

#include "models/core/strings.h"
#include "models/formats/cluster/export_slurm.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "widgets/window/message_boxes.h"
#include "widgets/window/table_exporter.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace corehour {
namespace {

constexpr auto recentKey = "recentProjects";
constexpr auto projectSuffix = "corehour";
constexpr qsizetype mostRecent = 6;

QString projectFilter()
{
    return ProjectFiles::tr("Corehour projects (*.corehour)");
}

QString usualFolder()
{
    const QStringList recent = ProjectFiles::recent();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.first()).path();
}

} // namespace

QStringList ProjectFiles::recent()
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

bool ProjectFiles::isProjectName(const QString &path)
{
    return QFileInfo(path).suffix() == projectSuffix;
}

QString ProjectFiles::nameOf(const Document &document)
{
    if (!document.path().isEmpty())
        return QFileInfo(document.path()).completeBaseName();
    const QString title = toQString(document.plan().baseline.study.title);
    return title.isEmpty() ? tr("Untitled") : title;
}

QString ProjectFiles::askWhichToOpen() const
{
    return QFileDialog::getOpenFileName(m_window, tr("Open a project"), usualFolder(),
                                        projectFilter() + ";;" + tr("All files (*)"));
}

QString ProjectFiles::askWhereToExport(const Document &document) const
{
    return askWhereToSave(document, tr("Export the report"), tr("PDF documents (*.pdf)"), "pdf");
}

void ProjectFiles::exportForSlurm(const Document &document) const
{
    const Design &design = document.current();
    const auto exported = checkRunnable({&design, 1}).and_then([&design] { return exportSlurm(design.scenario); });
    const QString folder =
        exported
            ? QFileDialog::getExistingDirectory(m_window, tr("Choose an empty folder for Slurm's files"), usualFolder())
            : QString();
    if (exported && folder.isEmpty())
        return;
    const Status saved = exported.and_then(
        [&folder](const SlurmExport &files) { return saveExport(files, folder.toStdString(), false); });
    if (saved)
        showNotice(m_window, tr("“%1” is now in %2.").arg(toQString(design.name), QDir::toNativeSeparators(folder)),
                   toQString(joined(exported->notes, "\n")));
    else
        showError(m_window, tr("Nothing was exported."), toQString(saved.error().message()));
}

void ProjectFiles::exportTables(Document &document, TableFormat format) const
{
    const QString path =
        format == TableFormat::Workbook
            ? askWhereToSave(document, tr("Export the workbook"), tr("Excel workbooks (*.xlsx)"), "xlsx")
            : QFileDialog::getExistingDirectory(m_window, tr("Choose a folder for the CSV files"), usualFolder());
    if (!path.isEmpty())
        exportTablesOf(document, path, format, m_window);
}

std::unique_ptr<Document> ProjectFiles::open(const QString &path) const
{
    auto project = loadProject(path);
    if (!project) {
        showError(m_window, tr("The project cannot be opened."), toQString(project.error().message()));
        return nullptr;
    }
    remember(path);
    return std::make_unique<Document>(std::move(*project), QFileInfo(path).absoluteFilePath());
}

bool ProjectFiles::save(Document &document) const
{
    if (document.path().isEmpty())
        return saveAs(document);
    if (!document.hasChangedOnDisk())
        return saveTo(document, document.path());
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Corehour"),
                    tr("Another program has changed “%1” since you opened it. Saving there would undo its changes.")
                        .arg(nameOf(document)),
                    QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Save)->setText(tr("Save As…"));
    box.button(QMessageBox::Yes)->setText(tr("Overwrite"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return (answer == QMessageBox::Save && saveAs(document))
           || (answer == QMessageBox::Yes && saveTo(document, document.path()));
}

bool ProjectFiles::saveAs(Document &document) const
{
    const QString path = askWhereToSave(document, tr("Save the project"), projectFilter(), projectSuffix);
    return !path.isEmpty() && saveTo(document, path);
}

bool ProjectFiles::offerToSave(Document &document) const
{
    if (!document.isModified())
        return true;
    QMessageBox box(QMessageBox::Question, QStringLiteral("Corehour"),
                    tr("Save the changes to “%1”?").arg(nameOf(document)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

QString ProjectFiles::askWhereToSave(const Document &document, const QString &title, const QString &filter,
                                     const QString &suffix) const
{
    QFileDialog dialog(m_window, title, document.path().isEmpty() ? usualFolder() : QFileInfo(document.path()).path(),
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(nameOf(document).replace('/', '-') + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool ProjectFiles::saveTo(Document &document, const QString &path) const
{
    const Status saved = document.saveAs(path);
    if (saved)
        remember(path);
    else
        showError(m_window, tr("The project was not saved. Your work is still here; try Save As."),
                  toQString(saved.error().message()));
    return saved.has_value();
}

void ProjectFiles::remember(const QString &path)
{
    QStringList paths = recent();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

} // namespace corehour
