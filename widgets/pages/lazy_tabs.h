#pragma once

#include "widgets/forms/lazy_widget.h"

#include <QTabWidget>

namespace corehour {

/// Tabs whose contents are made when they are first shown.
class LazyTabs : public QTabWidget
{
    Q_OBJECT

public:
    struct Tab {
        QString title;
        LazyWidget::Make make;
    };

    explicit LazyTabs(QWidget *parent = nullptr);

    /// Replaces them all. The user stays on the tab of the same title, except that the first gives way to a new first.
    void setTabs(const QList<Tab> &tabs);
    /// Replaces the one of the same title, and leaves the others as they are.
    void replaceTab(const Tab &tab);
};

} // namespace corehour
