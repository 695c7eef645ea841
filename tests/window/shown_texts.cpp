#include "tests/window/shown_texts.h"

#include "widgets/charts/chart_view.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QTabBar>
#include <QTextDocumentFragment>

namespace corehour::test {
namespace {

void addCells(const QAbstractItemModel &model, const QModelIndex &parent, QStringList &texts)
{
    constexpr int mostRows = 60;
    for (int row = 0; row < std::min(model.rowCount(parent), mostRows); ++row) {
        const QModelIndex first = model.index(row, 0, parent);
        for (QModelIndex cell = first; cell.isValid(); cell = cell.siblingAtColumn(cell.column() + 1))
            texts.append(cell.data().toString());
        addCells(model, first, texts);
    }
}

void addContents(const QWidget &widget, QStringList &texts)
{
    if (const auto *tabs = qobject_cast<const QTabBar *>(&widget)) {
        for (int index = 0; index < tabs->count(); ++index)
            texts.append(tabs->tabText(index));
    } else if (const auto *box = qobject_cast<const QComboBox *>(&widget)) {
        addCells(*box->model(), {}, texts);
    } else if (const auto *view = qobject_cast<const QAbstractItemView *>(&widget); view && view->model()) {
        for (int column = 0; column < view->model()->columnCount(); ++column)
            texts.append(view->model()->headerData(column, Qt::Horizontal).toString());
        addCells(*view->model(), {}, texts);
    } else if (const auto *plot = qobject_cast<const ChartView *>(&widget)) {
        texts.append(QString::fromStdString(plot->chart().title));
        for (const auto &series : plot->chart().series)
            texts.append(QString::fromStdString(series.name));
    }
}

} // namespace

QStringList textsShownIn(const QWidget &window)
{
    QStringList texts{window.windowTitle()};
    for (const QAction *action : window.findChildren<QAction *>())
        texts.append({action->text(), action->toolTip()});
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        for (const char *name : {"placeholderText", "suffix", "title", "accessibleName", "accessibleDescription"})
            texts.append(widget->property(name).toString());
        if (!widget->inherits("QLineEdit") && !widget->inherits("QAbstractSpinBox"))
            texts.append(widget->property("text").toString());
        texts.append(QTextDocumentFragment::fromHtml(widget->toolTip()).toPlainText());
        addContents(*widget, texts);
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace corehour::test
