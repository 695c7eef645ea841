#include "widgets/forms/tab_order.h"

#include <QLayout>
#include <QScrollArea>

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

bool focusNextTabStop(QWidget &root, bool forwards)
{
    const QWidgetList stops = tabStopsOf(root);
    const qsizetype present = stops.indexOf(root.focusWidget());
    if (present < 0)
        return false;
    QWidget *next = stops[(present + (forwards ? 1 : stops.size() - 1)) % stops.size()];
    // The style draws the focus only once it has been moved by keyboard.
    root.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    scrollIntoView(*next);
    return true;
}

void scrollIntoView(QWidget &widget)
{
    for (QWidget *outer = widget.parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(outer))
            area->ensureWidgetVisible(&widget, 0, 4 * widget.fontMetrics().height());
    }
}

} // namespace corehour
