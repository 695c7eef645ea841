#include "widgets/pages/section_view.h"

#include "models/project/qt_text.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/chart_grid.h"

#include <QLabel>
#include <QVBoxLayout>

namespace corehour {
namespace {

LabelStyle styleOf(Text::Role role)
{
    if (role == Text::Role::Headline)
        return LabelStyle::Heading;
    if (role == Text::Role::Heading || role == Text::Role::Subtitle)
        return LabelStyle::Strong;
    if (role == Text::Role::Warning)
        return LabelStyle::Error;
    return role == Text::Role::Note ? LabelStyle::Hint : LabelStyle::Body;
}

/// The blocks, made into widgets and sorted by their kind.
struct SortedBlocks {
    QVBoxLayout *words = new QVBoxLayout;
    QVBoxLayout *notes = new QVBoxLayout;
    std::vector<Chart> charts;
    QList<QWidget *> tables;
    SectionId section{};

    void operator()(const Chart &chart) { charts.push_back(chart); }
    void operator()(const Illustration & /*forTheReport*/) const {}

    void operator()(const Text &text)
    {
        QVBoxLayout *column = text.role == Text::Role::Note ? notes : words;
        column->setSpacing(4);
        if (text.role == Text::Role::Heading && !column->isEmpty())
            column->addSpacing(4);
        for (const std::string &line : text.lines) {
            QLabel *label =
                makeLabel(toQString(text.role == Text::Role::Bullets ? "• " + line : line), styleOf(text.role));
            if (text.role == Text::Role::Headline)
                label->setObjectName("advice");
            column->addWidget(label);
        }
    }

    void operator()(const Table &table)
    {
        constexpr int mostRowsInView = 40;
        auto *view = new CellTableView;
        view->setObjectName(objectNameOf(section));
        view->setMostRowsInView(mostRowsInView);
        if (!table.caption.empty()) {
            view->setAccessibleName(toQString(table.caption));
            tables.append(makeLabel(view->accessibleName(), LabelStyle::Strong));
        }
        view->setTable(table);
        tables.append(view);
    }
};

} // namespace

QWidget *makeSectionView(const std::vector<Section> &sections)
{
    SortedBlocks sorted;
    for (const Section &section : sections) {
        sorted.section = section.id;
        for (const Block &block : section.blocks)
            std::visit(sorted, block);
    }
    const bool isDrawn = std::ranges::any_of(sorted.charts, [](const Chart &chart) { return !chart.series.isEmpty(); });

    const SectionId first = sections.front().id;
    auto *view = new QWidget;
    QVBoxLayout *layout = makeTabLayout(view);
    if (first == SectionId::Recommendation || first == SectionId::Summary) {
        auto *beside = new QVBoxLayout;
        (first == SectionId::Summary ? beside : layout)->addLayout(sorted.words);
        beside->addLayout(makeChartGrid(sorted.charts, 1), isDrawn ? 1 : 0);
        beside->addStretch(isDrawn ? 0 : 1);
        layout->addWidget(makeTablesBeside(sorted.tables, beside), 1);
    } else {
        layout->addLayout(sorted.words);
        layout->addLayout(makeChartGrid(sorted.charts, sorted.tables.isEmpty() && first != SectionId::Search ? 1 : 2),
                          isDrawn ? 1 : 0);
        for (QWidget *table : sorted.tables)
            layout->addWidget(table);
    }
    layout->addLayout(sorted.notes);
    layout->addStretch(isDrawn ? 0 : 1);
    return view;
}

QString objectNameOf(SectionId id)
{
    return QStringLiteral("section %1").arg(static_cast<int>(id));
}

} // namespace corehour
