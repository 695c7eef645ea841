#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QToolButton;
class QTreeWidget;

namespace corehour {

/// What is wrong with the plan, which can be folded to one row. It hides itself when nothing is.
class ProblemList : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemList(Document &document, QWidget *parent);

    /// After the last, the first again.
    void chooseNext();

signals:
    void chosen(const corehour::Problem &problem);

private:
    void refresh();
    void fitHeight();
    void choose(const QModelIndex &index);

    Document &m_document;
    bool m_isBlocked = false;
    QToolButton *m_unfold;
    QTreeWidget *m_rows;
    std::optional<Problem> m_chosen;
};

} // namespace corehour
