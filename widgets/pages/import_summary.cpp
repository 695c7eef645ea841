#include "widgets/pages/import_summary.h"

#include "models/core/strings.h"
#include "models/core/user_text.h"
#include "models/project/import_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/hardware/totals.h"
#include "models/sections/design/design_tables.h"
#include "models/sections/design/workload_text.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/section_view.h"

#include <QCoreApplication>
#include <QVBoxLayout>

namespace corehour {
namespace {

class ImportSummary : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(ImportSummary)

public:
    ImportSummary() { m_layout->setContentsMargins({}); }

    void addWarning(const Project &project)
    {
        const auto &jobs = project.workload.jobs;
        if (const std::string warning = jobs ? gpuWarning(*jobs, project.plan.baseline) : ""; !warning.empty())
            m_layout->addWidget(makeLabel(toQString(warning), LabelStyle::Error));
    }

    void addCluster(const Plan &plan)
    {
        const Totals totals = totalsOf(plan.baseline, plan.baseline);
        //: The nodes, cores and GPUs, each with its number.
        addHeading(tr("Cluster: %1, %2, %3")
                       .arg(toQString(userPlural("{} node", "{} nodes", totals.nodes)),
                            toQString(userPlural("{} core", "{} cores", totals.cores)),
                            toQString(userPlural("{} GPU", "{} GPUs", totals.gpus))));
        addTable(nodeCountTable(plan.baseline), "imported types");
        addNotes(clusterRemarks(plan));
    }

    void addHistory(const Reconciliation &reconciliation, const Workload &jobs)
    {
        const Names &files = jobs.origin.files;
        addHistoryHeading(files);
        addTable(reconciliationTable(reconciliation, files), "reconciliation");
        addNotes(reconciliation.assumptions);
        addNotes(notesOnRecord(jobs));
        addHeading(tr("Hours by month, to hold against sreport"));
        addTable(monthlyUsageTable(reconciliation), "months");
    }

    void addLearned(const std::vector<Section> &sections)
    {
        addHeading(tr("What the record shows"));
        QWidget *view = makeSectionView(sections);
        view->layout()->setContentsMargins({});
        m_layout->addWidget(view);
    }

    void addOrigin(const Project &project)
    {
        addHistoryHeading(project.workload.jobs->origin.files);
        addNotes(notesOn(*project.workload.jobs, project.plan.baseline));
    }

private:
    void addHistoryHeading(const Names &files) { addHeading(tr("Jobs from %1").arg(toQString(joined(files)))); }

    void addHeading(const QString &text)
    {
        m_layout->addSpacing(m_layout->isEmpty() ? 0 : 8);
        m_layout->addWidget(makeLabel(text, LabelStyle::Strong));
    }

    void addTable(const Table &table, const char *name)
    {
        auto *view = new CellTableView(table);
        view->setObjectName(name);
        m_layout->addWidget(view);
    }

    void addNotes(const Names &notes)
    {
        for (const std::string &note : notes)
            m_layout->addWidget(makeLabel(QStringLiteral("• ") + toQString(note)));
    }

    QVBoxLayout *m_layout = new QVBoxLayout(this);
};

} // namespace

QWidget *makeImportSummary(const SiteImport &import, const Project &project, bool tookCluster,
                           const std::vector<Section> &learned)
{
    auto *summary = new ImportSummary;
    summary->addWarning(project);
    if (!learned.empty())
        summary->addLearned(learned);
    if (tookCluster)
        summary->addCluster(project.plan);
    if (import.reconciliation)
        summary->addHistory(*import.reconciliation, *project.workload.jobs);
    return summary;
}

QWidget *makeImportRecord(const Project &project)
{
    auto *summary = new ImportSummary;
    summary->addWarning(project);
    if (!clusterRemarks(project.plan).empty())
        summary->addCluster(project.plan);
    if (project.workload.jobs && !project.workload.jobs->origin.files.empty())
        summary->addOrigin(project);
    return summary;
}

} // namespace corehour
