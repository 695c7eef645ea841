#include "widgets/pages/problem_list.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"

#include <QHeaderView>

namespace corehour {

ProblemList::ProblemList(Document &document, QWidget *parent)
    : QTreeWidget(parent)
    , m_document(document)
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setColumnCount(2);
    setTextElideMode(Qt::ElideMiddle);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(this, &QTreeWidget::clicked, this, &ProblemList::choose);
    connect(this, &QTreeWidget::activated, this, &ProblemList::choose);
    connect(&document, &Document::designChanged, this, &ProblemList::refresh);
    refresh();
}

void ProblemList::refresh()
{
    constexpr std::size_t mostListed = 500;
    constexpr int mostInView = 4;
    const std::vector<Problem> &problems = m_document.problems();
    clear();
    for (const Problem &problem : std::span(problems).first(std::min(problems.size(), mostListed))) {
        auto *row =
            new QTreeWidgetItem(this, {toQString(placeOf(problem, m_document.designs())), toQString(problem.text)});
        const bool blocks = problem.severity == Severity::Blocking;
        row->setIcon(0, style()->standardIcon(blocks ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxWarning));
        for (int column = 0; column < columnCount(); ++column)
            row->setToolTip(column, plainToolTip(row->text(column)));
    }
    setHeaderLabels({tr("Problems: %1 (click one to go to it)").arg(problems.size()), tr("What is wrong")});
    setFixedHeight(header()->sizeHint().height() + std::min(topLevelItemCount(), mostInView) * sizeHintForRow(0)
                   + 2 * frameWidth());
    setVisible(!problems.empty());
}

void ProblemList::choose(const QModelIndex &index)
{
    // Queued, because going there may make another option current and so rebuild the row that was clicked.
    QMetaObject::invokeMethod(
        this, [this, problem = m_document.problems().at(index.row())] { emit chosen(problem); }, Qt::QueuedConnection);
}

} // namespace corehour
