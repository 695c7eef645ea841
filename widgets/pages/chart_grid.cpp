#include "widgets/pages/chart_grid.h"

#include "widgets/charts/chart_view.h"

#include <QGridLayout>

namespace corehour {
namespace {

class TablesBeside : public QWidget
{
public:
    TablesBeside(const QList<QWidget *> &tables, QLayout *other)
        : m_box(new QBoxLayout(QBoxLayout::TopToBottom, this))
        , m_tables(new QVBoxLayout)
    {
        m_tables->setSpacing(10);
        for (QWidget *table : tables)
            m_tables->addWidget(table);
        m_tables->addStretch();
        m_box->setContentsMargins({});
        m_box->setSpacing(18);
        m_box->addLayout(m_tables);
        m_box->addLayout(other, 1);
    }

protected:
    void resizeEvent(QResizeEvent * /*event*/) override
    {
        const bool fits = width() - m_tables->sizeHint().width() >= 55 * fontMetrics().averageCharWidth();
        m_box->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }

private:
    QBoxLayout *m_box;
    QVBoxLayout *m_tables;
};

} // namespace

QVBoxLayout *makeTabLayout(QWidget *tab)
{
    auto *layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 10, 8, 4);
    layout->setSpacing(10);
    return layout;
}

QLayout *makeChartGrid(const std::vector<Chart> &charts, int columns)
{
    auto *grid = new QGridLayout;
    grid->setSpacing(14);
    for (int index = 0; index < std::ssize(charts); ++index) {
        const int column = index % columns;
        const bool isLast = index + 1 == std::ssize(charts);
        grid->addWidget(new ChartView(charts[index]), index / columns, column, 1, isLast ? columns - column : 1);
        grid->setColumnStretch(column, 1);
    }
    return grid;
}

QWidget *makeTablesBeside(const QList<QWidget *> &tables, QLayout *other)
{
    return new TablesBeside(tables, other);
}

} // namespace corehour
