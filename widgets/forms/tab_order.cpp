#include "widgets/forms/tab_order.h"

#include <QLayout>

#include <algorithm>

namespace corehour {
namespace {

void collect(QWidget &widget, QWidgetList &order);

std::pair<int, int> topLeftOf(const QRect &rect)
{
    return {rect.top(), rect.left()};
}

void collect(const QLayout &layout, QWidgetList &order)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        if (item->widget())
            collect(*item->widget(), order);
        else if (item->layout())
            collect(*item->layout(), order);
    }
}

void collect(QWidget &widget, QWidgetList &order)
{
    if (!widget.isVisible())
        return;
    if (widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy())
        order.append(&widget);
    if (widget.layout()) {
        collect(*widget.layout(), order);
        return;
    }
    // Splitters, tab widgets and scrolling areas place their children themselves.
    QWidgetList children = widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    std::ranges::stable_sort(children, {}, [](const QWidget *child) { return topLeftOf(child->geometry()); });
    for (QWidget *child : children) {
        if (!child->isWindow())
            collect(*child, order);
    }
}

} // namespace

QWidgetList tabStopsOf(QWidget &root)
{
    QWidgetList order;
    collect(root, order);
    return order;
}

void orderTabsByLayout(QWidget &root)
{
    const QWidgetList order = tabStopsOf(root);
    for (qsizetype index = 1; index < order.size(); ++index)
        QWidget::setTabOrder(order[index - 1], order[index]);
}

} // namespace corehour
