#include "widgets/pages/import_summary.h"

#include "models/core/strings.h"
#include "models/core/user_text.h"
#include "models/project/import_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/hardware/totals.h"
#include "models/sections/design/design_tables.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"

#include <QCoreApplication>
#include <QVBoxLayout>

namespace corehour {
namespace {

class ImportSummary : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(ImportSummary)

public:
    ImportSummary() { m_layout->setContentsMargins({}); }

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

    void addHistory(const Reconciliation &reconciliation, const Names &files)
    {
        addHistoryHeading(files);
        addTable(reconciliationTable(reconciliation, files), "reconciliation");
        addNotes(reconciliation.assumptions);
        addHeading(tr("Hours by month, to hold against sreport"));
        addTable(monthlyUsageTable(reconciliation), "months");
    }

    void addOrigin(const WorkloadOrigin &origin)
    {
        addHistoryHeading(origin.files);
        addNotes(origin.notes);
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

QWidget *makeImportSummary(const SiteImport &import, const Plan &plan, bool tookCluster)
{
    auto *summary = new ImportSummary;
    if (tookCluster)
        summary->addCluster(plan);
    if (import.reconciliation)
        summary->addHistory(*import.reconciliation, import.workload.jobs->origin.files);
    return summary;
}

QWidget *makeImportRecord(const Project &project)
{
    auto *summary = new ImportSummary;
    if (!clusterRemarks(project.plan).empty())
        summary->addCluster(project.plan);
    if (project.workload.jobs && !project.workload.jobs->origin.files.empty())
        summary->addOrigin(project.workload.jobs->origin);
    return summary;
}

} // namespace corehour
