#pragma once

#include "models/sections/design/design_tables.h"

#include <QFrame>

class QGridLayout;
class QLabel;

namespace corehour {

/// A row of headline figures, each under its label.
class FigureStrip : public QFrame
{
    Q_OBJECT

public:
    explicit FigureStrip(QWidget *parent = nullptr);

    void setFigures(const std::vector<LabelledFigure> &figures);

private:
    QGridLayout *m_grid;
    QList<std::pair<QLabel *, QLabel *>> m_labels;
};

} // namespace corehour
