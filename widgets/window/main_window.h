#pragma once

#include "widgets/window/project_files.h"
#include "widgets/window/project_opener.h"

#include <QMainWindow>
#include <QUndoGroup>

class QStackedWidget;

namespace corehour {

class ProjectView;
class ViewMenu;
class WelcomePage;

/// The menus, and either the welcome page or one project.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget *parent = nullptr);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// For the program's start: offers the work that a crash left behind, or else opens the files.
    void start(const QStringList &paths);
    /// Opens a project, or imports files of any other kind.
    void openFiles(const QStringList &paths);

protected:
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addFileMenu();
    void addRunMenu();
    void listRecentProjects(QMenu &menu);
    /// The action first commits what is being typed, and is enabled only while a project is open.
    QAction *addProjectAction(QMenu &menu, const char *name, const QString &text, const QKeySequence &shortcut,
                              const std::function<void()> &act);
    Document &document() const;

    bool mayCloseProject();
    void closeProject();
    void setDocument(std::unique_ptr<Document> opened);
    void startFrom(const QString &templateName);
    void askToOpen();
    void openProject(const QString &path);
    void askToImport();
    void importFiles(const QStringList &paths);
    /// Leads the user to the first problem that stops a simulation, if there is one.
    bool ensureRunnable();
    void simulate();
    void exportReport();
    void updateState();

    ProjectFiles m_files{this};
    ProjectOpener m_opener{this};
    QUndoGroup m_undoGroup;
    QStackedWidget *m_stack;
    ViewMenu *m_viewMenu;
    WelcomePage *m_welcome;
    ProjectView *m_view = nullptr;
    QList<QAction *> m_projectActions;
    /// Those that start the document's task, and so have to wait for it.
    QList<QAction *> m_taskActions;
    QAction *m_simulate = nullptr;
    QAction *m_export = nullptr;
    QAction *m_cancel = nullptr;
};

} // namespace corehour
