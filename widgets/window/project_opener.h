#pragma once

#include "widgets/document/document.h"

#include <QCoreApplication>

class QWidget;

namespace corehour {

class Autosave;

/// Makes the window's documents, each with its autosave: new ones, those in files, and those that a crash left behind.
class ProjectOpener
{
    Q_DECLARE_TR_FUNCTIONS(ProjectOpener)

public:
    explicit ProjectOpener(QWidget *window)
        : m_window(window)
    {
    }

    std::unique_ptr<Document> create(Project project) const;

    /// Offers the project's autosave first, if there is one. Null if it cannot be opened or the user backs out.
    /// `present` is the home of the document that this one is to replace.
    std::unique_ptr<Document> open(const QString &path, const ProjectHome &present = {}) const;

    /// Offers each abandoned autosave until the user takes one, but for those of the files about to be opened.
    std::unique_ptr<Document> offerRecovery(const QStringList &aboutToOpen) const;

private:
    using Filter = std::function<bool(const QString &projectPath)>;

    /// Null if the user takes none.
    std::shared_ptr<Autosave> chooseAutosave(const Filter &isWanted) const;
    std::unique_ptr<Document> recover(const std::shared_ptr<Autosave> &autosave, const ProjectHome &present) const;
    /// Without a path in `home`, the project opens as an unsaved copy.
    std::unique_ptr<Document> read(const QString &path, ProjectHome home) const;
    bool wantsCopy(const QString &whyNotTheFile) const;
    std::unique_ptr<Document> watched(Project project, ProjectHome home, std::shared_ptr<Autosave> recovered) const;

    QWidget *m_window;
};

} // namespace corehour
