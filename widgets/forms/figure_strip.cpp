#include "widgets/forms/figure_strip.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"

#include <QGridLayout>

namespace corehour {

FigureStrip::FigureStrip(QWidget *parent)
    : QFrame(parent)
    , m_grid(new QGridLayout(this))
{
    setObjectName("totals");
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_grid->setContentsMargins(12, 6, 12, 6);
    m_grid->setVerticalSpacing(0);
    m_grid->setHorizontalSpacing(14);
}

void FigureStrip::setFigures(const std::vector<LabelledFigure> &figures)
{
    while (m_labels.size() < std::ssize(figures)) {
        const auto column = static_cast<int>(m_labels.size());
        const auto [label, value] =
            m_labels.emplace_back(makeLabel({}, LabelStyle::Hint), makeLabel({}, LabelStyle::Strong));
        label->setWordWrap(false);
        value->setWordWrap(false);
        m_grid->addWidget(label, 0, column);
        m_grid->addWidget(value, 1, column);
    }
    for (qsizetype index = 0; index < m_labels.size(); ++index) {
        const LabelledFigure figure = index < std::ssize(figures) ? figures[index] : LabelledFigure();
        const auto [label, value] = m_labels[index];
        label->setText(toQString(figure.label));
        value->setText(toQString(figure.figure.text));
        value->setAccessibleName(label->text());
    }
}

} // namespace corehour
