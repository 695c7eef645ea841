#include "widgets/pages/workload_overview.h"

#include "models/core/strings.h"
#include "models/formats/text/named_time_zone.h"
#include "models/project/qt_text.h"
#include "models/sections/design/workload_text.h"
#include "models/workload/selection.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/figure_strip.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/notice.h"
#include "widgets/pages/chart_grid.h"

#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {

WorkloadOverview::WorkloadOverview(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_empty(makeEmptyState())
    , m_content(new QWidget)
    , m_source(makeLabel())
    , m_figures(new FigureStrip)
    , m_charts(makeScrolling(new QWidget))
{
    auto *generate = new QPushButton(tr("Replace with generated jobs"));
    generate->setToolTip(tr("They are sized on the baseline as it is now. Undo brings the present jobs back."));
    connect(generate, &QPushButton::clicked, &document, &Document::generateWorkload);
    disableWhileRunning(generate, *document.task());
    auto *top = new QHBoxLayout;
    top->addWidget(m_source, 1);
    top->addWidget(generate);

    auto *column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(m_figures);
    column->addWidget(m_charts, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_empty);
    layout->addWidget(m_content);
    connect(&document, &Document::workloadChanged, this, &WorkloadOverview::refresh);
    connect(&document, &Document::designChanged, this, &WorkloadOverview::refresh);
}

QWidget *WorkloadOverview::makeEmptyState()
{
    auto *empty = new EmptyState(tr("There are no jobs yet"),
                                 tr("Your own history gives the best answer. Without one, jobs are generated to suit "
                                    "the baseline."));
    connect(empty->addButton(tr("Import a history")), &QPushButton::clicked, this, &WorkloadOverview::importWanted);
    QPushButton *generate = empty->addButton(tr("Generate jobs"));
    connect(generate, &QPushButton::clicked, &m_document, &Document::generateWorkload);
    disableWhileRunning(generate, *m_document.task());
    return empty;
}

void WorkloadOverview::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void WorkloadOverview::refresh()
{
    if (!isVisible())
        return;
    const SharedWorkload &workload = m_document.project().workload;
    m_empty->setVisible(!workload.jobs);
    m_content->setVisible(workload.jobs != nullptr);
    if (!workload.jobs)
        return;
    m_source->setText(describeSource());
    const JobSelection &selection = m_document.plan().baseline.selection;
    const std::pair wanted(workload.hash, selection);
    if (std::exchange(m_shown, wanted) == wanted)
        return;
    m_profiling.start(
        {},
        [jobs = workload.jobs, selection](const Progress &) -> Result<WorkloadProfile> {
            return namedTimeZone(jobs->origin.timeZone).map([&](const TimeZone &zone) {
                return profileOf(*selectJobs(jobs, selection), zone);
            });
        },
        [this](const Result<WorkloadProfile> &profile) {
            if (profile)
                showProfile(*profile);
            else
                m_source->setText(toQString(profile.error().message()));
        });
}

void WorkloadOverview::showProfile(const WorkloadProfile &profile)
{
    m_figures->setFigures(workloadFigures(profile));
    const std::vector<Chart> list = workloadCharts(profile);
    if (list.front().series.isEmpty()) {
        setScrollingContent(*m_charts,
                            new EmptyState(tr("No job passes the filter"), tr("Widen it on the Filter tab.")));
        return;
    }
    auto *charts = new QWidget;
    charts->setLayout(makeChartGrid(list, 3));
    charts->layout()->setContentsMargins(0, 6, 6, 0);
    setScrollingContent(*m_charts, charts);
}

QString WorkloadOverview::describeSource() const
{
    const Project &project = m_document.project();
    if (needsGenerating(project))
        return tr("The generator has changed since these jobs were made. The next simulation makes new ones.");
    const WorkloadOrigin &origin = project.workload.jobs->origin;
    QString source = origin.recipeHash ? toQString(joined(notesOn(*project.workload.jobs, project.plan.baseline), " "))
                                       : tr("Imported from %1.").arg(toQString(joined(origin.files)));
    if (project.plan.baseline.selection != JobSelection())
        source += ' ' + tr("Only those that pass the filter are shown and replayed.");
    return source;
}

} // namespace corehour
