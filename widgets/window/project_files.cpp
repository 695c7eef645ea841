#include "widgets/window/project_files.h"

#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/formats/cluster/writers/export_slurm.h"
#include "models/project/qt_text.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/forms/waiting.h"
#include "widgets/window/table_exporter.h"

#include <QFileDialog>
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

void ProjectFiles::remember(const QString &path)
{
    QStringList paths = recent();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

void ProjectFiles::forgetRecent()
{
    QSettings().remove(recentKey);
}

bool ProjectFiles::isProjectName(const QString &path)
{
    return QFileInfo(path).suffix() == projectSuffix;
}

QString ProjectFiles::nameOf(const QString &path, const QString &title)
{
    if (!path.isEmpty())
        return QFileInfo(path).completeBaseName();
    return title.isEmpty() ? tr("Untitled") : title;
}

QString ProjectFiles::nameOf(const Document &document)
{
    return nameOf(document.path(), toQString(document.plan().baseline.study.title));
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
    // Nothing of the document is used after the dialog, during which an import may end.
    const Design &design = document.current();
    const QString name = toQString(design.name);
    const auto exported = checkRunnable({&design, 1}).and_then([&design] { return exportSlurm(design.scenario); });
    // The notes are for the user, but the files are the same in every language.
    const auto inEnglish = exported.and_then([&design](const SlurmExport &) {
        const PlainEnglish english;
        return exportSlurm(design.scenario);
    });
    const QString folder =
        exported
            ? QFileDialog::getExistingDirectory(m_window, tr("Choose an empty folder for Slurm's files"), usualFolder())
            : QString();
    if (exported && folder.isEmpty())
        return;
    const Status saved = inEnglish.and_then(
        [&folder](const SlurmExport &files) { return saveExport(files, folder.toStdString(), false); });
    if (saved)
        showNotice(m_window, tr("“%1” is now in %2.").arg(name, QDir::toNativeSeparators(folder)),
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

bool ProjectFiles::save(Document &document) const
{
    const ProjectHome home = document.home();
    if (home.path.isEmpty())
        return saveAs(document);
    const Status unchanged = waitFor(m_window, tr("Saving the project…"), [&home] { return checkUnchanged(home); });
    if (unchanged)
        return saveWith(document, [&home](const Project &project) { return saveAtHome(project, home); });
    const auto answer =
        ask(m_window, QMessageBox::Warning,
            toQString(unchanged.error().message()) + "\n\n"
                + tr("Overwriting it destroys what it holds now. Saving under another name keeps both."),
            {{QMessageBox::Save, tr("Save &As…")}, {QMessageBox::Yes, tr("&Overwrite")}, {QMessageBox::Cancel}});
    return (answer == QMessageBox::Save && saveAs(document))
           || (answer == QMessageBox::Yes && replace(document, home.path));
}

bool ProjectFiles::saveAs(Document &document) const
{
    const QString path = askWhereToSave(document, tr("Save the project"), projectFilter(), projectSuffix);
    return !path.isEmpty() && replace(document, path);
}

bool ProjectFiles::offerToSave(Document &document) const
{
    if (!document.isModified())
        return true;
    const auto answer = ask(m_window, QMessageBox::Question, tr("Save the changes to “%1”?").arg(nameOf(document)),
                            {{QMessageBox::Save}, {QMessageBox::Discard}, {QMessageBox::Cancel}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document));
}

QString ProjectFiles::askWhereToSave(const Document &document, const QString &title, const QString &filter,
                                     const QString &suffix) const
{
    QFileDialog dialog(m_window, title, document.path().isEmpty() ? usualFolder() : QFileInfo(document.path()).path(),
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(nameOf(document).replace('/', '-') + '.' + suffix);
    QString typed = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (typed.isEmpty() || typed.endsWith('.' + suffix, Qt::CaseInsensitive) || QFileInfo::exists(typed))
        return typed;
    // Not setDefaultSuffix(): a desktop's own dialog asks about overwriting before Qt adds that.
    const QFileInfo file(typed + '.' + suffix);
    const bool isFree =
        !file.exists()
        || ask(m_window, QMessageBox::Warning, tr("“%1” already exists. Replace it?").arg(file.fileName()),
               {{QMessageBox::Cancel}, {QMessageBox::Yes, tr("&Replace")}})
               == QMessageBox::Yes;
    return isFree ? file.filePath() : QString();
}

bool ProjectFiles::replace(Document &document, const QString &path) const
{
    return saveWith(
        document, [&path, old = document.home()](const Project &project) { return saveToNewHome(project, path, old); });
}

bool ProjectFiles::saveWith(Document &document, const std::function<Result<ProjectHome>(const Project &)> &write) const
{
    const Status saved = document.save([&](const Project &project) {
        return waitFor(m_window, tr("Saving the project…"), [&] { return write(project); });
    });
    if (saved)
        remember(document.path());
    else
        showError(m_window, tr("The project was not saved. Your work is still here: try Save As, in another place."),
                  toQString(saved.error().message()));
    return saved.has_value();
}

} // namespace corehour
