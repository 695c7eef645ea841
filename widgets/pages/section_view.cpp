#include "widgets/pages/section_view.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/chart_grid.h"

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
    const auto addTables = [&] {
        for (const TextTable &table : section.tables) {
            if (!table.rows.empty())
                layout->addWidget(new TextTableView(table));
        }
    };
    if (section.advice) {
        layout->addLayout(makeAdvice(*section.advice));
        addTables();
    } else if (!section.introduction.isEmpty()) {
        layout->addWidget(makeLabel(section.introduction));
    }
    layout->addLayout(makeChartGrid(section.charts, section.tables.empty() ? 1 : 2), 1);
    if (!section.advice)
        addTables();
    if (!section.note.isEmpty())
        layout->addWidget(makeLabel(section.note, LabelStyle::Hint));
    return view;
}

} // namespace corehour
