#pragma once

#include "models/project/document.h"

#include <QTreeWidget>

namespace corehour {

/// What is wrong with the plan. It hides itself when nothing is.
class ProblemList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ProblemList(Document &document, QWidget *parent);

signals:
    void chosen(const corehour::Problem &problem);

private:
    void refresh();
    void choose(const QModelIndex &index);

    Document &m_document;
};

} // namespace corehour
