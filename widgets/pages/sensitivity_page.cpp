#include "widgets/pages/sensitivity_page.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "models/sections/outlines.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/notice.h"
#include "widgets/pages/section_view.h"

#include <QGridLayout>
#include <QLabel>

namespace corehour {

SensitivityPage::SensitivityPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_needsLoad(new QCheckBox(tr("With sustainable loads")))
    , m_stale(new Notice(tr("The plan or the jobs have changed since this was drawn.")))
    , m_result(makeScrolling(new QWidget))
{
    setScrollingContent(
        *m_result,
        new EmptyState(tr("What would change the answer?"),
                       tr("Give a field of this design some values to see how wait and cost follow it, or draw a "
                          "tornado chart to see which assumptions matter most. Neither changes the project.")));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeControls());
    layout->addWidget(m_stale);
    layout->addWidget(m_result, 1);
    connect(&document, &Document::designChanged, this, &SensitivityPage::refresh);
}

QLayout *SensitivityPage::makeControls()
{
    auto *grid = new QGridLayout;
    const QStringList labels{tr("Vary"), tr("Also vary")};
    const QStringList hints{tr("Type part of a field's name, such as nodes"), tr("A second field, if you like")};
    for (int row = 0; row < std::ssize(m_axes); ++row) {
        const AxisRow axis = m_axes.at(row) = {new FieldPicker, new QLineEdit};
        axis.field->setObjectName(QStringLiteral("sweep field %1").arg(row + 1));
        axis.field->setAccessibleName(labels[row]);
        axis.field->lineEdit()->setPlaceholderText(hints[row]);
        axis.values->setObjectName(QStringLiteral("sweep values %1").arg(row + 1));
        axis.values->setAccessibleName(tr("Values"));
        axis.values->setPlaceholderText(tr("0, 8, 16   or   0..32   or   7 days..91 days/4"));
        grid->addWidget(new QLabel(labels[row]), row, 0);
        grid->addWidget(axis.field, row, 1);
        grid->addWidget(axis.values, row, 2);
    }
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(2, 2);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(tr("Sweep"), "sweep", &SensitivityPage::sweep));
    buttons->addWidget(makeButton(tr("Add to the report"), "report sweep", &SensitivityPage::addToReport));
    buttons->addWidget(m_needsLoad, 1);
    buttons->addWidget(makeButton(tr("Tornado chart of the assumptions"), "tornado", &SensitivityPage::drawTornado));
    grid->addWidget(makeLabel(tr("Give the values as a list, or as a range with two dots. After a range, /4 asks for "
                                 "four evenly spaced values."),
                              LabelStyle::Hint),
                    2, 1, 1, 2);
    grid->addLayout(buttons, 3, 1, 1, 2);
    return grid;
}

QPushButton *SensitivityPage::makeButton(const QString &text, const char *name, void (SensitivityPage::*act)())
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, act);
    disableWhileRunning(button, *m_document.task());
    return button;
}

void SensitivityPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void SensitivityPage::refresh()
{
    if (!isVisible())
        return;
    for (const AxisRow &axis : m_axes)
        axis.field->setScenario(m_document.current().scenario);
    m_stale->setVisible(m_shownFor && *m_shownFor != std::pair(m_document.plan(), m_document.project().workload.hash));
}

Result<SweepOrder> SensitivityPage::order() const
{
    SweepOrder order{.optionId = m_document.current().id, .needsLoad = m_needsLoad->isChecked()};
    for (const AxisRow &row : m_axes) {
        if (row.field->path().empty())
            continue;
        const auto axis =
            parseSweepAxis(m_document.current().scenario, row.field->path(), row.values->text().toStdString());
        if (!axis)
            return failureOf(axis);
        order.axes.push_back(*axis);
    }
    if (order.axes.empty())
        return fail(tr("Choose a field to vary.").toStdString());
    return order;
}

void SensitivityPage::sweep()
{
    const Result<SweepOrder> wanted = order();
    if (!wanted) {
        showOutcome(failureOf(wanted), m_document.project());
        return;
    }
    m_document.replayThen([this, wanted = *wanted] {
        const Project project = m_document.project();
        m_document.task()->start(
            tr("Sweeping"),
            [project, wanted](const Progress &progress) {
                return runSweep(project, wanted, progress).map([&project](Sweep sweep) {
                    const Results results{.project = project, .sweeps = {std::move(sweep)}};
                    return sectionsOf({SectionId::Sweep}, {results});
                });
            },
            [this, project](const Result<std::vector<Section>> &sections) { showOutcome(sections, project); });
    });
}

/// Each field is swept by itself there.
void SensitivityPage::addToReport()
{
    const Result<SweepOrder> wanted = order();
    if (!wanted) {
        showOutcome(failureOf(wanted), m_document.project());
        return;
    }
    m_document.edit(tr("Add a sweep to the report"), [&](Plan &plan) {
        std::vector<ReportSweep> &sweeps = plan.baseline.report.sweeps;
        for (const AxisRow &row : m_axes) {
            if (!row.field->path().empty())
                sweeps.push_back(
                    {makeId(row.field->path(), [&sweeps](const std::string &id) { return findById(sweeps, id); }),
                     row.field->path(), row.values->text().toStdString(), wanted->optionId});
        }
    });
    sweep();
}

void SensitivityPage::drawTornado()
{
    m_document.replayThen([this] {
        if (!m_document.areResultsCurrent())
            return;
        const Project project = m_document.project();
        const auto work = [results = m_document.results(), id = m_document.current().id](const Progress &progress) {
            return sectionsFor(
                *results,
                {.ids = outlineOf(View::TornadoPage), .design = results->comparison.placeOf(id), .isRequired = true},
                progress);
        };
        m_document.task()->start(
            tr("Varying the assumptions"), work,
            [this, project](const Result<std::vector<Section>> &sections) { showOutcome(sections, project); });
    });
}

void SensitivityPage::showOutcome(const Result<std::vector<Section>> &sections, const Project &project)
{
    m_shownFor = sections ? std::optional(std::pair(project.plan, project.workload.hash)) : std::nullopt;
    setScrollingContent(*m_result,
                        sections ? makeSectionView(*sections)
                                 : new EmptyState(tr("Nothing was drawn"), toQString(sections.error().message())));
    refresh();
}

} // namespace corehour
