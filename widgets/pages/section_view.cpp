#include "widgets/pages/section_view.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/chart_grid.h"

#include <algorithm>

namespace corehour {

QLayout *makeAdvice(const Advice &advice)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(6);
    QLabel *headline = makeLabel(toQString(advice.headline), LabelStyle::Heading);
    headline->setObjectName("advice");
    column->addWidget(headline);
    for (const std::string &paragraph : advice.paragraphs)
        column->addWidget(makeLabel(toQString(paragraph)));
    return column;
}

QWidget *makeSectionView(const ResultSection &section)
{
    auto *view = new QWidget;
    QVBoxLayout *layout = makeTabLayout(view);
    QList<QWidget *> tables;
    for (const TextTable &table : section.tables) {
        if (!table.rows.empty())
            tables.append(new TextTableView(table));
    }
    if (section.advice) {
        layout->addLayout(makeAdvice(*section.advice));
        layout->addWidget(makeTablesBeside(tables, makeChartGrid(section.charts, 1)), 1);
    } else {
        if (!section.introduction.isEmpty())
            layout->addWidget(makeLabel(section.introduction));
        const bool isDrawn =
            std::ranges::any_of(section.charts, [](const Chart &chart) { return !chart.series.isEmpty(); });
        layout->addLayout(makeChartGrid(section.charts, tables.isEmpty() ? 1 : 2), isDrawn ? 1 : 0);
        for (QWidget *table : tables)
            layout->addWidget(table);
        layout->addStretch(isDrawn ? 0 : 1);
    }
    if (!section.note.isEmpty())
        layout->addWidget(makeLabel(section.note, LabelStyle::Hint));
    return view;
}

} // namespace corehour
