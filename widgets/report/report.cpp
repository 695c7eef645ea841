#include "widgets/report/report.h"

#include "models/analysis/backtest_text.h"
#include "models/analysis/bids.h"
#include "models/analysis/comparison_tables.h"
#include "models/analysis/design_tables.h"
#include "models/analysis/difference_table.h"
#include "models/analysis/fabric/fabric_table.h"
#include "models/analysis/findings.h"
#include "models/analysis/missing_partitions.h"
#include "models/analysis/money/bill_of_materials.h"
#include "models/analysis/storage/storage_tables.h"
#include "models/analysis/study/recommendation.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/whole_file.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/site_import.h"
#include "models/scenario/change_text.h"
#include "models/scenario/problems.h"
#include "models/workload/selection.h"
#include "widgets/charts/backtest_charts.h"
#include "widgets/charts/decision_sections.h"
#include "widgets/charts/result_sections.h"
#include "widgets/charts/search_charts.h"
#include "widgets/charts/sensitivity_sections.h"
#include "widgets/report/table_printer.h"

#include <QCoreApplication>
#include <QDate>
#include <QFontDatabase>
#include <QLocale>

namespace corehour {
namespace {

class Report
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(const Project &project, const Comparison &comparison, const SideStudies &studies, QIODevice &output,
           QPageSize::PageSizeId paper)
        : m_plan(project.plan)
        , m_workload(*project.workload.jobs)
        , m_selectedJobs(selectJobs(project.workload.jobs, m_plan.baseline.selection))
        , m_origin(m_workload.origin)
        , m_comparison(comparison)
        , m_studies(studies)
        , m_designs(resolveAll(project.plan))
        , m_flow(output, title(), paper)
    {
    }

    void write()
    {
        addOpening();
        addSummary();
        addBacktest();
        addResults();
        addBids();
        addDesigns();
        addAssumptions();
    }

private:
    QString title() const
    {
        const std::string &given = m_comparison.study().title;
        return given.empty() ? tr("Cluster plan") : toQString(given);
    }

    QString setting(const char *path) const
    {
        return toQString(displayField(m_plan.baseline, *locate(m_plan.baseline, path)));
    }

    /// A report goes to a committee, so it names no user.
    bool concernsUser(const Design &design, std::string_view path) const
    {
        return namesUser(design.scenario, path) || namesUser(m_plan.baseline, path);
    }

    void addOpening()
    {
        m_flow.addText(title(), TextStyle::Title);
        m_flow.addText(tr("Cost and throughput of the options · %1 · Corehour %2")
                           .arg(QLocale().toString(QDate::currentDate(), tr("d MMMM yyyy")),
                                QCoreApplication::applicationVersion()),
                       TextStyle::Note);
        m_flow.addText(toQString(m_comparison.study().summary));

        if (m_origin.recipeHash)
            m_flow.addText(tr(
                "These results rest on generated jobs, not on this site's own history. Read them as an illustration."));
        if (m_comparison.assessment)
            addSection(decisionSection(m_comparison));
        if (m_studies.search)
            addSection(searchSection(*m_studies.search, m_plan.baseline));
    }

    void addSummary()
    {
        m_flow.addHeading(tr("Findings"), TextStyle::Chapter);
        const Names findings = findingsOf(m_comparison);
        for (std::size_t index = 0; index < findings.size(); ++index) {
            m_flow.addHeading(toQString(m_designs[index].name));
            m_flow.addText(toQString(findings[index]));
        }
        m_flow.take(6);
        addTable(m_flow, summaryTable(m_comparison));
        m_flow.addText(toQString(scopeOf(m_comparison)), TextStyle::Note);
        addTable(m_flow, unfinishedTable(m_comparison));
        m_flow.addChart(headlineChart(m_comparison));
    }

    void addBacktest()
    {
        if (const std::optional<Backtest> &backtest = m_studies.backtest) {
            addSection({tr("How well the replay matches the record"),
                        toQString(backtestVerdict(*backtest)),
                        backtestCharts(*backtest),
                        {backtestSummaryTable(*backtest), backtestPartitionTable(*backtest)}});
        }
    }

    void addResults()
    {
        for (const ResultSection &section : resultSections(m_comparison))
            addSection(section);
        const std::size_t chosen = m_comparison.assessment ? recommend(m_comparison).winner : 0;
        addSection(tornadoSection(m_comparison.options[chosen], m_plan.baseline, {}));
    }

    void addSection(const ResultSection &section)
    {
        m_flow.addHeading(section.title, TextStyle::Chapter);
        m_flow.makeRoom(m_flow.pageHeight() / 3);
        const auto addTables = [&] {
            for (const TextTable &table : section.tables)
                addTable(m_flow, table);
        };
        if (section.advice) {
            m_flow.addHeading(toQString(section.advice->headline));
            for (const std::string &paragraph : section.advice->paragraphs)
                m_flow.addText(toQString(paragraph));
            addTables();
        }
        m_flow.addText(section.introduction);
        for (const Chart &chart : section.charts)
            m_flow.addChart(chart);
        if (!section.advice)
            addTables();
        m_flow.addText(section.note, TextStyle::Note);
    }

    void addBids()
    {
        const Scenario offered = withAllNodeTypes(m_plan);
        if (std::ranges::count_if(offered.nodeTypes, [](const NodeType &type) { return type.price > Money(); }) > 1) {
            addSection({.title = tr("Work for the price"),
                        .introduction = toQString(bidExplanation()),
                        .tables = {bidTable(offered, workMixOf(m_selectedJobs.get(), offered.jobClasses))}});
        }
    }

    void addDesigns()
    {
        m_flow.addHeading(tr("The designs"), TextStyle::Chapter);
        addTable(m_flow, totalsTable(m_designs));
        addTable(m_flow, differenceTable(m_designs));
        for (const Design &design : m_designs) {
            m_flow.addHeading(toQString(design.name));
            if (design.id == baselineId) {
                for (const auto tableOf : {hardwareTable, partitionTable, fabricSizeTable})
                    addTable(m_flow, tableOf(design.scenario));
                addTable(m_flow, storageTable(design.scenario, design.scenario));
            } else {
                QStringList changes;
                for (const ChangeText &change : describeChanges(m_plan, design.id))
                    changes.append(concernsUser(design, change.path) ? tr("Changes the share or limits of a user")
                                                                     : toQString(change.text));
                m_flow.addBullets(changes.isEmpty() ? QStringList(tr("The same as the baseline.")) : changes);
            }
            addTable(m_flow, billOfMaterials(m_plan, design));
        }
    }

    void addAssumptions()
    {
        m_flow.addHeading(tr("Assumptions"), TextStyle::Chapter);
        m_flow.addHeading(tr("The jobs"));
        m_flow.addBullets(jobNotes());
        m_flow.addHeading(tr("The model"));
        m_flow.addBullets(modelNotes());

        QStringList warnings;
        for (const Problem &problem : findProblems(m_designs))
            warnings.append(tr("%1: %2").arg(toQString(placeOf(problem, m_designs)), toQString(problem.text)));
        if (!warnings.isEmpty()) {
            m_flow.addHeading(tr("Open points"));
            m_flow.addBullets(warnings);
        }
        if (const TextTable sources = sourceTable(m_plan, m_designs); !sources.rows.empty()) {
            m_flow.addHeading(tr("Where the figures come from"));
            m_flow.addText(tr("Values not listed were entered or imported by the author, or are defaults."),
                           TextStyle::Note);
            addTable(m_flow, sources);
        }
    }

    QStringList jobNotes() const
    {
        QStringList notes = toQStringList(m_origin.notes);
        if (!m_origin.files.empty())
            notes.prepend(tr("The jobs come from %1.").arg(toQString(joined(m_origin.files))));
        for (const MissingPartition &missing : missingPartitions(partitionDemand(m_workload), m_plan.baseline)) {
            if (const Partition *heir = findById(m_plan.baseline.partitions, missing.heir))
                notes.append(tr("Jobs of the partition %1 are sent to “%2” instead.")
                                 .arg(toQString(missing.name), toQString(nameOf(*heir))));
            else if (missing.name == noPartition)
                notes.append(tr("The largest partition, which takes the jobs that name none, is “%1”.")
                                 .arg(toQString(largestPartitionName(m_plan.baseline))));
        }
        if (m_plan.baseline.selection != JobSelection()) {
            notes.append(tr("Only some are replayed: from %1 until %2; partitions: %3; accounts: %4.")
                             .arg(setting("selection.from"), setting("selection.until"),
                                  setting("selection.partitions"), setting("selection.accounts")));
        }
        return notes;
    }

    QStringList modelNotes() const
    {
        const QStringList notes{
            tr("The baseline's scheduler is: %1. It plans with each job's time limit, never with its true run time.")
                .arg(setting("scheduling.policy")),
            tr("A job takes its recorded time on the baseline's hardware. Other nodes change that only by a stated "
               "speed or benchmark, never by their peak FLOPS."),
            tr("Demand grows by more users like today's, in the same accounts and under the same limits and budgets. "
               "Users who would come because waits fall are not counted."),
            tr("Power rises in a straight line from idle to busy with the cores and GPUs in use. The baseline has a "
               "PUE of %1 and pays %2.")
                .arg(setting("facility.pue"), toQString(withCurrency(setting("facility.pricePerKwh").toStdString(),
                                                                     m_comparison.study().currency)))};
        return notes + toQStringList(clusterRemarks(m_plan));
    }

    const Plan &m_plan;
    const Workload &m_workload;
    std::shared_ptr<const Workload> m_selectedJobs;
    const WorkloadOrigin &m_origin;
    const Comparison &m_comparison;
    const SideStudies &m_studies;
    std::vector<Design> m_designs;
    PageFlow m_flow;
};

} // namespace

QPageSize::PageSizeId localPaper()
{
    const QLocale::Territory territory = QLocale().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada ? QPageSize::Letter : QPageSize::A4;
}

Status writeReport(const Project &project, const Comparison &comparison, const SideStudies &studies,
                   const QString &path, QPageSize::PageSizeId paper)
{
    if (isProjectFile(path))
        return fail(userText("This is a Corehour project, which the report would destroy. Choose another file."),
                    path.toStdString());
    if (QFontDatabase::families().isEmpty())
        return fail(userText("No font is installed, so the report would have no text. Install DejaVu Sans."));
    return writeWholeFile(path.toStdString(),
                          [&](QIODevice &file) { Report(project, comparison, studies, file, paper).write(); });
}

} // namespace corehour
