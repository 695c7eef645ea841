#include "widgets/pages/lazy_tabs.h"

namespace corehour {

LazyTabs::LazyTabs(QWidget *parent)
    : QTabWidget(parent)
{
    setDocumentMode(true);
}

void LazyTabs::setTabs(const QList<Tab> &tabs)
{
    const int oldCount = count();
    const QString shown = currentIndex() > 0 ? tabText(currentIndex()) : QString();
    int current = oldCount;
    for (const Tab &tab : tabs) {
        const int index = addTab(new LazyWidget(tab.make), tab.title);
        if (tab.title == shown)
            current = index;
    }
    // The old ones go last, or each would be shown, and so made, as the one before it went.
    setCurrentIndex(current);
    for (int left = oldCount; left > 0; --left)
        delete widget(0);
}

void LazyTabs::replaceTab(const Tab &tab)
{
    for (int index = 0; index < count(); ++index) {
        if (tabText(index) != tab.title)
            continue;
        insertTab(index + 1, new LazyWidget(tab.make), tab.title);
        if (currentIndex() == index)
            setCurrentIndex(index + 1);
        delete widget(index);
        return;
    }
}

} // namespace corehour
