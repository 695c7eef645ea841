#include "widgets/pages/import_page.h"

#include "models/core/parallel.h"
#include "models/core/strings.h"
#include "models/formats/history/table/table_preview.h"
#include "models/formats/site/gathering.h"
#include "models/project/qt_text.h"
#include "models/scenario/hardware/totals.h"
#include "models/sections/outlines.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/notice.h"
#include "widgets/forms/waiting.h"
#include "widgets/pages/column_mapping_dialog.h"
#include "widgets/pages/import_options_form.h"
#include "widgets/pages/import_summary.h"
#include "widgets/pages/partition_mapper.h"

#include <QClipboard>
#include <QDate>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QVBoxLayout>

namespace corehour {

ImportPage::ImportPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_options(new ImportOptionsForm)
    , m_mapColumns(new QPushButton(tr("Map columns…")))
    , m_error(makeLabel({}, LabelStyle::Error))
    , m_askForPower(makePowerNotice())
    , m_offerBacktest(makeBacktestNotice())
{
    m_error->setObjectName("import error");
    m_error->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto *content = new QWidget;
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(0, 0, 12, 0);
    m_column->setSpacing(12);
    m_column->addWidget(m_error);
    m_column->addWidget(m_offerBacktest);
    m_column->addWidget(m_askForPower);
    m_column->addWidget(new PartitionMapper(document));
    m_column->addWidget(m_guide = makeGuide());
    m_column->addStretch(1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrolling(content), 1);
    layout->addWidget(makeSidePanel());

    m_error->hide();
    m_mapColumns->setEnabled(false);
    showSummary(makeImportRecord(document.project()));
    connect(m_options, &ImportOptionsForm::changed, this, &ImportPage::read);
    connect(&document, &Document::designChanged, this, &ImportPage::refresh);
    // An undo may have taken back the import that the summary describes.
    connect(&document, &Document::workloadChanged, this,
            [this] { showSummary(makeImportRecord(m_document.project())); });
}

QStringList ImportPage::askForFiles(QWidget *parent)
{
    return QFileDialog::getOpenFileNames(parent, tr("Import a site's configuration and job history"));
}

void ImportPage::importFiles(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    m_paths.clear();
    for (const QString &path : paths)
        m_paths.push_back(path.toStdString());
    m_columns.clear();
    m_importStep.reset();
    m_mapColumns->setEnabled(true);
    read();
}

void ImportPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

QWidget *ImportPage::makePowerNotice()
{
    auto *notice = new Notice(tr("A site's files hold no power figures or prices. You can simulate now, but cost stays "
                                 "unknown until you enter them."));
    connect(notice->addButton(tr("Enter power and prices")), &QPushButton::clicked, this, [this] {
        const auto &types = m_document.plan().baseline.nodeTypes;
        const auto unknown = std::ranges::find_if(types, [](const NodeType &type) { return !type.busyWatts; });
        const std::string path = unknown == types.end() ? "nodeTypes" : "nodeTypes." + unknown->id + ".price";
        m_document.setCurrent(baselineId);
        emit followed(path);
    });
    return notice;
}

QWidget *ImportPage::makeBacktestNotice()
{
    auto *notice =
        new Notice(tr("Next, see how well the simulation matches this history. Then add an option, and simulate."));
    connect(notice->addButton(tr("Go to the backtest")), &QPushButton::clicked, this, &ImportPage::backtestWanted);
    return notice;
}

QWidget *ImportPage::makeSidePanel()
{
    auto *choose = new QPushButton(tr("Choose files…"));
    connect(choose, &QPushButton::clicked, this, [this] { importFiles(askForFiles(this)); });
    m_mapColumns->setObjectName("map columns");
    m_mapColumns->setToolTip(tr("For a table of jobs with headings of its own"));
    connect(m_mapColumns, &QPushButton::clicked, this, &ImportPage::mapColumns);

    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(choose);
    layout->addWidget(m_mapColumns);
    layout->addSpacing(8);
    layout->addWidget(m_options);
    layout->addWidget(makeLabel(tr("Changing one of these reads the files again."), LabelStyle::Hint));
    layout->addStretch();
    QScrollArea *area = makeScrolling(panel);
    area->setFixedWidth(m_options->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    return area;
}

QWidget *ImportPage::makeGuide()
{
    const QDate yearAgo = QDate::currentDate().addYears(-1);
    auto *command = new QPlainTextEdit(toQString(sacctCommand({yearAgo.year(), yearAgo.month(), 1})));
    command->setObjectName("sacct command");
    command->setAccessibleName(tr("The sacct command"));
    command->setReadOnly(true);
    command->setTabChangesFocus(true);
    command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    command->setFixedHeight(5 * command->fontMetrics().height());
    auto *copy = new QPushButton(tr("Copy the command"));
    connect(copy, &QPushButton::clicked, command,
            [command] { QGuiApplication::clipboard()->setText(command->toPlainText()); });

    auto *save = new QPushButton(tr("Save the script…"));
    save->setObjectName("save script");
    connect(save, &QPushButton::clicked, this, &ImportPage::saveScript);

    auto *guide = new QWidget;
    auto *layout = new QVBoxLayout(guide);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(tr("Drop your site's files on this window"), LabelStyle::Heading));
    layout->addWidget(makeLabel(tr("With Slurm, run a script on a login node. It needs no special rights, leaves out "
                                   "passwords, and makes one archive, which is all that you need to drop here.")));
    layout->addWidget(save, 0, Qt::AlignLeft);
    layout->addWidget(
        makeLabel(tr("The cluster: slurm.conf with gres.conf and topology.conf, or what scontrol show, sinfo and "
                     "sacctmgr print. For other schedulers, what pbsnodes -a and qmgr, qhost or lshosts print.")));
    layout->addWidget(
        makeLabel(tr("The jobs: sacct's output, the accounting log of PBS, Grid Engine or LSF, an SWF log, or any "
                     "table or workbook of jobs. Files may be compressed. This command gives the best history:")));
    layout->addWidget(command);
    layout->addWidget(copy, 0, Qt::AlignLeft);
    return guide;
}

HistoryOptions ImportPage::options() const
{
    HistoryOptions options = m_options->options();
    options.columns = m_columns;
    return options;
}

void ImportPage::read()
{
    if (m_paths.empty())
        return;
    m_error->hide();
    m_document.task()->start(
        tr("Reading"),
        [paths = m_paths, options = options()](const Progress &progress) {
            return readSiteImport(paths, options, progress);
        },
        [this](const Result<SiteImport> &import) {
            if (const Status taken = import.and_then(std::bind_front(&ImportPage::take, this)); !taken)
                showProblem(tr("Nothing was imported. %1").arg(toQString(taken.error().message())));
        });
}

Status ImportPage::take(SiteImport import)
{
    // A second reading of the same files takes the place of the first. After other edits it brings only the jobs,
    // so as not to undo corrections to the cluster.
    QUndoStack &stack = *m_document.undoStack();
    const QString stepName = tr("Import");
    const bool isInEffect = m_importStep && stack.index() > *m_importStep && stack.text(*m_importStep) == stepName;
    if (isInEffect && stack.index() == *m_importStep + 1)
        stack.undo();
    else if (isInEffect)
        import.cluster.reset();
    if (!isInEffect || stack.index() == *m_importStep)
        m_importStep = stack.index();

    const std::string replaced = replacedHistoryNote(m_document.project(), import);
    // Pseudonyms may have to be given to every job.
    const auto merge = [&import, project = m_document.project(), usesLogMachine = m_options->usesLogMachine()] {
        return withImport(project, import, usesLogMachine);
    };
    return waitFor(window(), stepName, merge).map([&](const Project &imported) {
        const bool tookCluster = import.cluster || imported.plan.baseline != m_document.plan().baseline;
        m_document.setCurrent(baselineId);
        m_document.replaceInputs(stepName, imported.plan, imported.workload);
        if (!replaced.empty())
            import.reconciliation->assumptions.insert(import.reconciliation->assumptions.begin(), replaced);
        showSummary(makeImportSummary(import, imported, tookCluster));
        if (!import.warnings.empty())
            showProblem(toQString(joined(import.warnings, "\n")));
        learnFrom(std::move(import), tookCluster);
    });
}

/// What is learned joins the import's step. After a cancel or another edit it is left to the next simulation.
void ImportPage::learnFrom(SiteImport import, bool tookCluster)
{
    struct Lesson {
        Project project;
        std::vector<Section> sections;
    };
    const Project imported = m_document.project();
    if (!needsLearning(imported))
        return;
    const auto learn = [imported](const Progress &progress) {
        return learned(imported, partOf(progress, 0, 0.6)).and_then([&progress](const Project &wiser) {
            const SectionIds ids = needsLearning(wiser) ? SectionIds() : outlineOf(View::AfterImport);
            return sectionsFor({wiser}, {ids}, partOf(progress, 0.6, 1)).map([&wiser](std::vector<Section> sections) {
                return Lesson{wiser, std::move(sections)};
            });
        });
    };
    const auto adopt = [this, imported, import = std::move(import), tookCluster](const Result<Lesson> &lesson) {
        QUndoStack &stack = *m_document.undoStack();
        const bool isLastStep =
            stack.index() == stack.count() && stack.undoText() == tr("Import") && m_document.plan() == imported.plan;
        if (!lesson) {
            showProblem(toQString(lesson.error().message()));
        } else if (isLastStep && !needsLearning(lesson->project)) {
            stack.undo();
            m_document.replaceInputs(tr("Import"), lesson->project.plan, lesson->project.workload);
            showSummary(makeImportSummary(import, lesson->project, tookCluster, lesson->sections));
        }
    };
    m_document.task()->start(tr("Learning from the record"), learn, adopt);
}

void ImportPage::mapColumns()
{
    const auto table = std::ranges::find_if(
        m_paths, [this](const std::string &path) { return previewTable(path, options()).has_value(); });
    if (table == m_paths.end()) {
        showProblem(tr("None of these files is a table of jobs, so there are no columns to map."));
        return;
    }
    auto *dialog = new ColumnMappingDialog(*table, options(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_columns = dialog->mapping();
        read();
    });
    dialog->open();
}

void ImportPage::saveScript()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Save the script"), toQString(gatheringScriptName));
    if (const Status saved = path.isEmpty() ? Status() : saveGatheringScript(path.toStdString()); !saved)
        showProblem(toQString(saved.error().message()));
}

void ImportPage::showProblem(const QString &text)
{
    m_error->setText(text);
    m_error->show();
}

void ImportPage::showSummary(QWidget *summary)
{
    delete std::exchange(m_summary, summary);
    m_column->insertWidget(m_column->indexOf(m_guide), summary);
}

void ImportPage::refresh()
{
    if (!isVisible())
        return;
    const auto &jobs = m_document.project().workload.jobs;
    m_offerBacktest->setVisible(jobs && !jobs->origin.recipeHash);
    const Scenario &baseline = m_document.plan().baseline;
    m_askForPower->setVisible(!totalsOf(baseline, baseline).peakKw);
}

} // namespace corehour
