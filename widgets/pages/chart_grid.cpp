#include "widgets/pages/chart_grid.h"

#include "widgets/charts/chart_view.h"

#include <QGridLayout>

namespace corehour {

QVBoxLayout *makeTabLayout(QWidget *tab)
{
    auto *layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 10, 8, 4);
    layout->setSpacing(10);
    return layout;
}

QLayout *makeChartGrid(const QList<Chart> &charts, int columns)
{
    auto *grid = new QGridLayout;
    grid->setSpacing(14);
    for (int index = 0; index < charts.size(); ++index) {
        const int column = index % columns;
        const bool isLast = index + 1 == charts.size();
        grid->addWidget(new ChartView(charts[index]), index / columns, column, 1, isLast ? columns - column : 1);
        grid->setColumnStretch(column, 1);
    }
    return grid;
}

} // namespace corehour
