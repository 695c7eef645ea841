#include "widgets/window/main_window.h"

#include "models/project/qt_text.h"
#include "models/project/site_templates.h"
#include "widgets/forms/field_editor.h"
#include "widgets/pages/import_page.h"
#include "widgets/pages/welcome_page.h"
#include "widgets/window/job_array_files.h"
#include "widgets/window/message_boxes.h"
#include "widgets/window/project_view.h"
#include "widgets/window/report_exporter.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace corehour {
namespace {

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_stack(new QStackedWidget)
{
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/corehour.svg")));
    m_welcome = new WelcomePage;
    m_stack->addWidget(m_welcome);
    setCentralWidget(m_stack);
    setAcceptDrops(true);
    statusBar();
    addMenus();
    resize(QSize(1366, 800).boundedTo(screen()->availableSize()));

    connect(m_welcome, &WelcomePage::templateChosen, this, &MainWindow::startFrom);
    connect(m_welcome, &WelcomePage::importChosen, this, &MainWindow::askToImport);
    connect(m_welcome, &WelcomePage::openChosen, this, [this] { openProject(m_files.askWhichToOpen()); });
    connect(m_welcome, &WelcomePage::recentChosen, this, &MainWindow::openProject);
    setDocument(nullptr);
}

MainWindow::~MainWindow()
{
    // Before the undo group, which its document belongs to.
    delete m_view;
}

void MainWindow::start(const QStringList &paths)
{
    if (auto recovered = m_opener.offerRecovery(paths))
        setDocument(std::move(recovered));
    else
        openFiles(paths);
}

void MainWindow::openFiles(const QStringList &paths)
{
    if (paths.size() == 1 && ProjectFiles::isProjectName(paths.first()))
        openProject(paths.first());
    else
        importFiles(paths);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayCloseProject());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFiles(*event->mimeData()).isEmpty()) {
        // Never a move, after which the file manager would delete the user's files.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Queued, so that the file manager is not kept waiting by a question.
    QMetaObject::invokeMethod(
        this, [this, paths = localFiles(*event->mimeData())] { openFiles(paths); }, Qt::QueuedConnection);
}

void MainWindow::addMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addProjectAction(*file, "new", tr("&New…"), QKeySequence::New, [this] {
        if (mayCloseProject())
            setDocument(nullptr);
    });
    file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] { openProject(m_files.askWhichToOpen()); });
    addProjectAction(*file, "save", tr("&Save"), QKeySequence::Save, [this] { m_files.save(document()); });
    addProjectAction(*file, "save as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                     [this] { m_files.saveAs(document()); });
    file->addSeparator();
    file->addAction(tr("&Import…"), Qt::CTRL | Qt::Key_I, this, &MainWindow::askToImport);
    m_export = addProjectAction(*file, "export", tr("&Export PDF…"), QKeySequence::Print, [this] { exportReport(); });
    m_tableExports = {
        addProjectAction(*file, "export workbook", tr("Export &Workbook…"), Qt::CTRL | Qt::SHIFT | Qt::Key_X,
                         [this] { m_files.exportTables(document(), TableFormat::Workbook); }),
        addProjectAction(*file, "export csv", tr("Export Tables as &CSV…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                         [this] { m_files.exportTables(document(), TableFormat::CsvFolder); })};
    addProjectAction(*file, "export slurm", tr("Export for S&lurm…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                     [this] { m_files.exportForSlurm(document()); });
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_undoGroup.createUndoAction(this), m_undoGroup.createRedoAction(this)});
    edit->actions().first()->setShortcuts(QKeySequence::Undo);
    edit->actions().last()->setShortcuts(QKeySequence::Redo);

    QMenu *run = menuBar()->addMenu(tr("&Run"));
    m_simulate = addProjectAction(*run, "simulate", tr("&Simulate"), Qt::Key_F5, [this] { simulate(); });
    m_simulate->setToolTip(tr("Replay the jobs, and then the replicas, on every option that needs it (F5)"));

    run->addSeparator();
    addProjectAction(*run, "write job array", tr("Write &Job Array…"), {},
                     [this] { JobArrayFiles::write(document(), this); });
    addProjectAction(*run, "merge job array", tr("&Merge Job Array…"), {},
                     [this] { JobArrayFiles::merge(document(), this); });

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Corehour"), this, [this] {
        QMessageBox::about(this, tr("About Corehour"),
                           tr("Corehour %1 plans HPC clusters.\n\nIt is free software under the GNU GPL, version 3 or "
                              "later, and is built on Qt, QCustomPlot and SQLite.")
                               .arg(QApplication::applicationVersion()));
    });
}

QAction *MainWindow::addProjectAction(QMenu &menu, const char *name, const QString &text, const QKeySequence &shortcut,
                                      const std::function<void()> &act)
{
    QAction *action = menu.addAction(text, shortcut, this, [act] {
        commitPendingEdit();
        act();
    });
    action->setObjectName(name);
    return m_projectActions.emplace_back(action);
}

Document &MainWindow::document() const
{
    return m_view->document();
}

bool MainWindow::mayCloseProject()
{
    commitPendingEdit();
    return !m_view || m_files.offerToSave(document());
}

void MainWindow::setDocument(std::unique_ptr<Document> opened)
{
    delete std::exchange(m_view, nullptr);
    statusBar()->clearMessage();
    if (opened) {
        m_view = new ProjectView(std::move(opened), m_simulate, m_export);
        m_stack->setCurrentIndex(m_stack->addWidget(m_view));
        m_undoGroup.addStack(document().undoStack());
        m_undoGroup.setActiveStack(document().undoStack());
        connect(&document(), &Document::modifiedChanged, this, &MainWindow::updateState);
        connect(&document(), &Document::designChanged, this, &MainWindow::updateState);
        connect(document().task(), &BackgroundTask::runningChanged, this, &MainWindow::updateState);
        connect(&document(), &Document::failed, this,
                [this](const QString &why) { showError(this, tr("That could not be done."), why); });
    } else {
        m_welcome->setRecentProjects(ProjectFiles::recent());
    }
    updateState();
}

void MainWindow::startFrom(const QString &templateName)
{
    setDocument(m_opener.create(templatePlan(templateName.toStdString()).and_then(newProject).value()));
}

void MainWindow::openProject(const QString &path)
{
    if (path.isEmpty() || !mayCloseProject())
        return;
    if (auto opened = m_opener.open(path, m_view ? document().home() : ProjectHome())) {
        setDocument(std::move(opened));
        if (!document().project().schedules.empty())
            m_view->showResults();
    }
}

void MainWindow::askToImport()
{
    importFiles(ImportPage::askForFiles(this));
}

void MainWindow::importFiles(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    if (!m_view)
        startFrom(toQString(blankTemplate));
    m_view->showImport().importFiles(paths);
}

void MainWindow::simulate()
{
    if (const Status runnable = checkRunnable(document().designs()); !runnable) {
        m_view->goTo(Problem(document().problems().front()));
        showError(this, tr("Put this right first."), toQString(runnable.error().message()));
        return;
    }
    m_view->showResults();
    document().run();
}

void MainWindow::exportReport()
{
    const QString path = m_files.askWhereToExport(document());
    if (!path.isEmpty())
        exportReportOf(document(), path, *this);
}

void MainWindow::updateState()
{
    for (QAction *action : m_projectActions)
        action->setEnabled(m_view != nullptr);
    if (m_view && document().task()->isRunning()) {
        m_simulate->setEnabled(false);
        m_export->setEnabled(false);
        for (QAction *action : m_tableExports)
            action->setEnabled(false);
    }
    setWindowTitle(m_view ? tr("%1[*] – Corehour").arg(ProjectFiles::nameOf(document()))
                          : QStringLiteral("Corehour[*]"));
    setWindowModified(m_view && document().isModified());
}

} // namespace corehour
