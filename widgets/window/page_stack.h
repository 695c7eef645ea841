#pragma once

#include "widgets/document/document.h"
#include "widgets/forms/lazy_widget.h"

#include <QStackedWidget>

class QAction;
class QActionGroup;

namespace corehour {

class DesignPage;
class ImportPage;

/// The pages of an open project, each made when it is first shown.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    /// Each action shows a page, has its name, title and icon, and is checked while that page is shown.
    struct Group {
        QString title;
        QList<QAction *> pages;
    };

    PageStack(Document &document, QAction *simulate, QWidget *parent = nullptr);

    const QList<Group> &groups() const { return m_groups; }
    QAction *currentPage() const;
    bool editsDesign() const;
    /// Whether what is shown depends on which design is current.
    bool isPerDesign() const;

    void showPage(const QString &name);
    /// So many pages on, going round at the ends.
    void step(int pages);
    ImportPage &showImport();
    /// Goes to the field, item or list at this path in the current design.
    void reveal(const std::string &path);

private:
    struct Entry {
        const char *name;
        QString title;
        const char *icon;
        /// With Ctrl, the page's shortcut.
        std::optional<Qt::Key> key;
    };

    void addSitePages();
    void addJobPages();
    void addNeedsPage();
    void addOptionPages();
    void addDecisionPages(QAction *simulate);
    void addPage(const Entry &entry, QWidget *page);
    LazyWidget *addLazyPage(const Entry &entry, LazyWidget::Make make);
    DesignPage *addDesignPage(const Entry &entry);

    Document &m_document;
    QActionGroup *m_actions;
    QList<Group> m_groups;
    QList<DesignPage *> m_designPages;
    QWidgetList m_designEditors;
    QWidgetList m_perDesign;
    DesignPage *m_jobs = nullptr;
    LazyWidget *m_import = nullptr;
    LazyWidget *m_search = nullptr;
    LazyWidget *m_report = nullptr;
};

} // namespace corehour
