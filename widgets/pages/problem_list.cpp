#include "widgets/pages/problem_list.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace corehour {

ProblemList::ProblemList(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_unfold(new QToolButton)
    , m_rows(new QTreeWidget)
{
    m_unfold->setCheckable(true);
    m_unfold->setAutoRaise(true);
    m_unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_unfold->setToolTip(tr("Show more or fewer. Click a problem to go to its field."));
    m_rows->setObjectName("problems");
    m_rows->setAccessibleName(tr("Problems"));
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setColumnCount(2);
    m_rows->setHeaderHidden(true);
    m_rows->setTextElideMode(Qt::ElideMiddle);
    m_rows->viewport()->setCursor(Qt::PointingHandCursor);
    m_rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_unfold, 0, Qt::AlignTop);
    layout->addWidget(m_rows, 1, Qt::AlignVCenter);

    connect(m_unfold, &QToolButton::toggled, this, &ProblemList::fitHeight);
    connect(m_rows, &QTreeWidget::clicked, this, &ProblemList::choose);
    connect(m_rows, &QTreeWidget::activated, this, &ProblemList::choose);
    connect(&document, &Document::designChanged, this, &ProblemList::refresh);
    refresh();
}

void ProblemList::chooseNext()
{
    if (m_rows->topLevelItemCount() == 0)
        return;
    const QModelIndex next =
        m_rows->model()->index((m_rows->currentIndex().row() + 1) % m_rows->topLevelItemCount(), 0);
    m_rows->setCurrentIndex(next);
    choose(next);
}

void ProblemList::refresh()
{
    constexpr std::size_t mostListed = 500;
    const std::vector<Problem> &problems = m_document.problems();
    m_rows->clear();
    for (const Problem &problem : std::span(problems).first(std::min(problems.size(), mostListed))) {
        auto *row =
            new QTreeWidgetItem(m_rows, {toQString(placeOf(problem, m_document.designs())), toQString(problem.text)});
        const bool blocks = problem.severity == Severity::Blocking;
        row->setIcon(0, style()->standardIcon(blocks ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxWarning));
        row->setData(0, Qt::AccessibleDescriptionRole, blocks ? tr("Stops the simulation") : tr("Warning"));
        for (int column = 0; column < m_rows->columnCount(); ++column)
            row->setToolTip(column, plainToolTip(row->text(column)));
        if (m_chosen && m_chosen->path == problem.path && m_chosen->optionId == problem.optionId)
            m_rows->setCurrentItem(row);
    }
    // Warnings may stand for weeks, and should not take room from every page meanwhile.
    const bool isBlocked = std::ranges::count(problems, Severity::Blocking, &Problem::severity) > 0;
    if (std::exchange(m_isBlocked, isBlocked) != isBlocked)
        m_unfold->setChecked(isBlocked);
    m_unfold->setText(tr("%Ln problem(s)", nullptr, static_cast<int>(problems.size())));
    fitHeight();
    setVisible(!problems.empty());
}

void ProblemList::fitHeight()
{
    const int rows = std::min(m_rows->topLevelItemCount(), m_unfold->isChecked() ? 4 : 1);
    m_unfold->setArrowType(m_unfold->isChecked() ? Qt::DownArrow : Qt::RightArrow);
    m_rows->setVerticalScrollBarPolicy(rows > 1 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    m_rows->setFixedHeight(rows * m_rows->sizeHintForRow(0) + 2 * m_rows->frameWidth());
}

void ProblemList::choose(const QModelIndex &index)
{
    m_chosen = m_document.problems().at(index.row());
    // Queued, because going there may make another option current and so rebuild the row that was clicked.
    QMetaObject::invokeMethod(this, [this, problem = *m_chosen] { emit chosen(problem); }, Qt::QueuedConnection);
}

} // namespace corehour
