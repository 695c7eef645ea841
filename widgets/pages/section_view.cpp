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

QWidget *makeKeyFigures(const KeyFigures &figures)
{
    auto *frame = new QFrame;
    frame->setObjectName("key figures");
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    auto *grid = new QGridLayout(frame);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(14);
    for (int column = 0; column < std::ssize(figures.items); ++column) {
        const KeyFigures::Item &item = figures.items[column];
        QLabel *figure = makeLabel(toQString(item.figure), LabelStyle::Figure);
        figure->setAccessibleName(toQString(item.label));
        figure->setWordWrap(false);
        grid->addWidget(makeLabel(toQString(item.label), LabelStyle::Hint), 0, column, Qt::AlignBottom);
        grid->addWidget(figure, 1, column);
        grid->addWidget(makeLabel(toQString(item.note), LabelStyle::Hint), 2, column, Qt::AlignTop);
        grid->setColumnStretch(column, 1);
    }
    return frame;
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

    void operator()(const KeyFigures &figures) const { words->addWidget(makeKeyFigures(figures)); }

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
            if (text.role == Text::Role::Bullets)
                label->setTextInteractionFlags(Qt::TextSelectableByMouse);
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
    QVBoxLayout *opening = sorted.words;
    for (const Section &section : sections) {
        // On the decision, the charts stand between the advice and what it rests on.
        if (section.id == SectionId::PoolCharts)
            sorted.words = sorted.notes;
        sorted.section = section.id;
        for (const Block &block : section.blocks)
            std::visit(sorted, block);
    }
    const bool isDrawn = std::ranges::any_of(sorted.charts, [](const Chart &chart) { return !chart.series.isEmpty(); });

    const SectionId first = sections.front().id;
    auto *view = new QWidget;
    QVBoxLayout *layout = makeTabLayout(view);
    if (first == SectionId::Summary) {
        auto *beside = new QVBoxLayout;
        beside->addLayout(opening);
        beside->addLayout(makeChartGrid(sorted.charts, 1), isDrawn ? 1 : 0);
        beside->addStretch(isDrawn ? 0 : 1);
        layout->addWidget(makeTablesBeside(sorted.tables, beside), 1);
    } else {
        const bool hasRoom = sorted.tables.isEmpty() && first != SectionId::Search && first != SectionId::Decision;
        const int columns = first == SectionId::Decision && sorted.charts.size() == 3 ? 3 : 2;
        layout->addLayout(opening);
        layout->addLayout(makeChartGrid(sorted.charts, hasRoom ? 1 : columns), isDrawn ? 1 : 0);
        for (QWidget *table : sorted.tables)
            layout->addWidget(table);
    }
    layout->addLayout(sorted.notes);
    layout->addStretch(isDrawn ? 0 : 1);
    return view;
}

void addBesideHeading(QWidget &view, const QString &heading, QWidget *widget)
{
    auto *words = qobject_cast<QBoxLayout *>(view.layout()->itemAt(0)->layout());
    for (int index = 0; index < words->count(); ++index) {
        if (auto *label = qobject_cast<QLabel *>(words->itemAt(index)->widget()); label && label->text() == heading) {
            auto *row = new QHBoxLayout;
            words->insertLayout(index, row);
            words->removeWidget(label);
            row->addWidget(label, 1);
            row->addWidget(widget);
            return;
        }
    }
    words->addWidget(widget);
}

QString objectNameOf(SectionId id)
{
    return QStringLiteral("section %1").arg(static_cast<int>(id));
}

} // namespace corehour
