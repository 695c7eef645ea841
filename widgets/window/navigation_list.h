#pragma once

#include "models/core/field.h"
#include "widgets/window/page_stack.h"

#include <QListWidget>

namespace corehour {

/// The pages under their groups' titles, as wide as the longest of them.
class NavigationList : public QListWidget
{
    Q_OBJECT

public:
    explicit NavigationList(const QList<PageStack::Group> &groups, QWidget *parent = nullptr);

    /// For each group, what it still lacks. Nothing for one that is done.
    void setMissing(const Names &missing);

protected:
    void changeEvent(QEvent *event) override;

private:
    void addTitle(const QString &title);
    void addPage(QAction *page);
    void colourTitles();

    /// Each title has the line on what is missing under it.
    QList<QListWidgetItem *> m_titles;
};

} // namespace corehour
