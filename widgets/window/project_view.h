#pragma once

#include "models/project/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QStackedWidget;

namespace corehour {

class DesignPage;
class FigureStrip;
class ImportPage;
class SearchPage;

/// An open project: the list of pages, the page at hand, and the totals and problems around it.
class ProjectView : public QWidget
{
    Q_OBJECT

public:
    ProjectView(std::unique_ptr<Document> document, QAction *simulate, QAction *exportReport,
                QWidget *parent = nullptr);
    ~ProjectView() override;
    Q_DISABLE_COPY_MOVE(ProjectView)

    Document &document() const { return *m_document; }

    void showResults();
    ImportPage &showImport();
    /// Goes to the field, item or list at this path in the current design.
    void reveal(const std::string &path);
    void goTo(const Problem &problem);

private:
    void addPages(QAction *simulate);
    void addGroup(const QString &title);
    void addPage(const QString &title, QWidget *page);
    DesignPage *addDesignPage(const QString &title);
    QLayout *makeHeader(QAction *simulate, QAction *exportReport);
    void showPage(const QWidget *page);
    void refresh();

    std::unique_ptr<Document> m_document;
    QListWidget *m_navigation;
    QStackedWidget *m_pages;
    QLabel *m_title;
    QWidget *m_optionBar;
    QComboBox *m_option;
    FigureStrip *m_totals;
    QList<DesignPage *> m_designPages;
    /// Those whose content depends on which option is current.
    QList<QWidget *> m_pagesPerOption;
    SearchPage *m_search = nullptr;
    ImportPage *m_import = nullptr;
    QWidget *m_options = nullptr;
    QWidget *m_results = nullptr;
};

} // namespace corehour
