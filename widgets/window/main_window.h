#pragma once

#include "widgets/window/project_files.h"
#include "widgets/window/project_opener.h"

#include <QMainWindow>
#include <QUndoGroup>

class QStackedWidget;

namespace corehour {

class ProjectView;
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
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addMenus();
    /// The action first commits what is being typed, and is enabled only while a project is open.
    QAction *addProjectAction(QMenu &menu, const char *name, const QString &text, const QKeySequence &shortcut,
                              const std::function<void()> &act);
    Document &document() const;

    bool mayCloseProject();
    void setDocument(std::unique_ptr<Document> opened);
    void startFrom(const QString &templateName);
    void openProject(const QString &path);
    void askToImport();
    void importFiles(const QStringList &paths);
    void simulate();
    void exportReport();
    void updateState();

    ProjectFiles m_files{this};
    ProjectOpener m_opener{this};
    QUndoGroup m_undoGroup;
    QStackedWidget *m_stack;
    WelcomePage *m_welcome;
    ProjectView *m_view = nullptr;
    QList<QAction *> m_projectActions;
    QAction *m_simulate = nullptr;
    QAction *m_export = nullptr;
    QList<QAction *> m_tableExports;
    /// Where to write the report once the results are up to date.
};

} // namespace corehour
