#include "widgets/window/main_window.h"

#include "models/project/qt_text.h"
#include "models/project/site_templates.h"
#include "widgets/forms/field_editor.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/forms/tab_order.h"
#include "widgets/forms/waiting.h"
#include "widgets/pages/import_page.h"
#include "widgets/pages/welcome_page.h"
#include "widgets/window/edit_menu.h"
#include "widgets/window/help_menu.h"
#include "widgets/window/job_array_files.h"
#include "widgets/window/project_view.h"
#include "widgets/window/report_exporter.h"
#include "widgets/window/view_menu.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace corehour {
namespace {

constexpr auto geometryKey = "windowGeometry";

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
    , m_viewMenu(new ViewMenu(this))
{
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/corehour.svg")));
    m_welcome = new WelcomePage;
    m_stack->addWidget(m_welcome);
    setCentralWidget(m_stack);
    setAcceptDrops(true);
    statusBar();
    addFileMenu();
    menuBar()->addMenu(new EditMenu(m_undoGroup, this));
    menuBar()->addMenu(m_viewMenu);
    addRunMenu();
    menuBar()->addMenu(new HelpMenu(this));
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1366, 800).boundedTo(screen()->availableSize()));

    connect(m_welcome, &WelcomePage::templateChosen, this, &MainWindow::startFrom);
    connect(m_welcome, &WelcomePage::importChosen, this, &MainWindow::askToImport);
    connect(m_welcome, &WelcomePage::openChosen, this, &MainWindow::askToOpen);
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
    if (event->isAccepted())
        QSettings().setValue(geometryKey, saveGeometry());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextTabStop(*this, next) || QMainWindow::focusNextPrevChild(next);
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

void MainWindow::addFileMenu()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addProjectAction(*file, "new", tr("&New…"), QKeySequence::New, [this] { closeProject(); });
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::askToOpen);
    QMenu *recent = file->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(file, &QMenu::aboutToShow, this, [this, recent] { listRecentProjects(*recent); });
    addProjectAction(*file, "save", tr("&Save"), QKeySequence::Save, [this] { m_files.save(document()); });
    addProjectAction(*file, "save as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                     [this] { m_files.saveAs(document()); });
    file->addSeparator();
    file->addAction(tr("&Import…"), Qt::CTRL | Qt::Key_I, this, &MainWindow::askToImport);
    m_export = addProjectAction(*file, "export", tr("&Export PDF…"), QKeySequence::Print, [this] { exportReport(); });
    m_taskActions.append(
        {m_export,
         addProjectAction(*file, "export workbook", tr("Export &Workbook…"), Qt::CTRL | Qt::SHIFT | Qt::Key_X,
                          [this] { m_files.exportTables(document(), TableFormat::Workbook); }),
         addProjectAction(*file, "export csv", tr("Export Tables as CS&V…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                          [this] { m_files.exportTables(document(), TableFormat::CsvFolder); })});
    addProjectAction(*file, "export slurm", tr("Export for S&lurm…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                     [this] { m_files.exportForSlurm(document()); });
    file->addSeparator();
    addProjectAction(*file, "close", tr("&Close"), Qt::CTRL | Qt::Key_W, [this] { closeProject(); });
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addRunMenu()
{
    QMenu *run = menuBar()->addMenu(tr("&Run"));
    addProjectAction(*run, "add option", tr("Add &Option…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
                     [this] { m_view->addOption(); });
    m_simulate = addProjectAction(*run, "simulate", tr("&Simulate"), Qt::Key_F5, [this] { simulate(); });
    m_simulate->setToolTip(tr("Simulate every option that needs it (F5)"));
    m_taskActions.append(m_simulate);
    m_cancel = addProjectAction(*run, "cancel task", tr("&Cancel"), Qt::SHIFT | Qt::Key_F5,
                                [this] { document().task()->cancel(); });
    run->addSeparator();
    addProjectAction(*run, "write job array", tr("Write &Job Array…"), {},
                     [this] { JobArrayFiles::write(document(), this); });
    addProjectAction(*run, "merge job array", tr("&Merge Job Array…"), {},
                     [this] { JobArrayFiles::merge(document(), this); });
}

void MainWindow::listRecentProjects(QMenu &menu)
{
    menu.clear();
    for (const QString &path : ProjectFiles::recent())
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { openProject(path); });
    menu.setEnabled(!menu.isEmpty());
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), this, [this] {
        ProjectFiles::forgetRecent();
        m_welcome->setRecentProjects({});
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

void MainWindow::closeProject()
{
    if (mayCloseProject())
        setDocument(nullptr);
}

void MainWindow::setDocument(std::unique_ptr<Document> opened)
{
    m_viewMenu->setProjectView(nullptr);
    delete std::exchange(m_view, nullptr);
    statusBar()->clearMessage();
    if (opened) {
        m_view = new ProjectView(std::move(opened), m_simulate, m_export);
        m_stack->setCurrentIndex(m_stack->addWidget(m_view));
        m_view->setFocus();
        m_viewMenu->setProjectView(m_view);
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
    const auto make = [name = templateName.toStdString()] { return templatePlan(name).and_then(newProject); };
    setDocument(m_opener.create(waitFor(this, tr("Generating jobs…"), make).value()));
}

void MainWindow::askToOpen()
{
    openProject(m_files.askWhichToOpen());
}

void MainWindow::openProject(const QString &path)
{
    if (path.isEmpty() || !mayCloseProject())
        return;
    if (auto opened = m_opener.open(path, m_view ? document().home() : ProjectHome()))
        setDocument(std::move(opened));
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

bool MainWindow::ensureRunnable()
{
    const Status runnable = checkRunnable(document().designs());
    if (!runnable) {
        m_view->goTo(Problem(document().problems().front()));
        showError(this, tr("Put this right first."), toQString(runnable.error().message()));
    }
    return runnable.has_value();
}

void MainWindow::simulate()
{
    if (!ensureRunnable())
        return;
    m_view->showResults();
    document().run();
}

void MainWindow::exportReport()
{
    if (!ensureRunnable())
        return;
    if (const QString path = m_files.askWhereToExport(document()); !path.isEmpty())
        exportReportOf(document(), path, *this);
}

void MainWindow::updateState()
{
    const bool isBusy = m_view && document().task()->isRunning();
    for (QAction *action : m_projectActions)
        action->setEnabled(m_view && !(isBusy && m_taskActions.contains(action)));
    m_cancel->setEnabled(isBusy);
    setWindowTitle(m_view ? tr("%1[*] – Corehour").arg(ProjectFiles::nameOf(document()))
                          : QStringLiteral("Corehour[*]"));
    setWindowModified(m_view && document().isModified());
}

} // namespace corehour
