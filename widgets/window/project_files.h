#pragma once

#include "models/sections/export/table_export.h"
#include "widgets/document/document.h"

#include <QCoreApplication>

class QWidget;

namespace corehour {

/// Saving and exporting as the user meets them: the dialogs, the messages and the list of recent projects.
class ProjectFiles
{
    Q_DECLARE_TR_FUNCTIONS(ProjectFiles)

public:
    explicit ProjectFiles(QWidget *window)
        : m_window(window)
    {
    }

    /// Newest first, and only those that still exist.
    static QStringList recent();
    static void remember(const QString &path);
    static void forgetRecent();
    static bool isProjectName(const QString &path);
    /// The file's name, or else the study's title.
    static QString nameOf(const QString &path, const QString &title);
    static QString nameOf(const Document &document);

    /// Empty if the user backs out.
    QString askWhichToOpen() const;
    QString askWhereToExport(const Document &document) const;

    /// Asks for a folder and writes the current design there as Slurm's files.
    void exportForSlurm(const Document &document) const;

    /// Asks where, and writes every table there.
    void exportTables(Document &document, TableFormat format) const;

    /// Each returns whether the work is safe: saved, or given up on purpose.
    bool save(Document &document) const;
    bool saveAs(Document &document) const;
    bool offerToSave(Document &document) const;

private:
    QString askWhereToSave(const Document &document, const QString &title, const QString &filter,
                           const QString &suffix) const;
    bool replace(Document &document, const QString &path) const;
    bool saveWith(Document &document, const std::function<Result<ProjectHome>(const Project &)> &write) const;

    QWidget *m_window;
};

} // namespace corehour
