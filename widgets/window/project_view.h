#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace corehour {

class FigureStrip;
class ImportPage;
class NavigationList;
class PageStack;
class ProblemList;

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
    PageStack &pages() const { return *m_pages; }

    void showResults();
    ImportPage &showImport();
    /// Goes to the field, item or list at this path in the current design.
    void reveal(const std::string &path);
    void goTo(const Problem &problem);
    void goToNextProblem();
    /// Makes the design so many places on current, going round at the ends.
    void stepDesign(int places);
    /// Moves the focus from the list of pages into the page, or back.
    void switchFocus();
    void addOption();

public slots:
    /// Asks which field to go to. Edit › Find comes here unless the focus is in something that can be searched.
    void find();

private:
    QLayout *makeHeader(QAction *simulate, QAction *exportReport);
    void refresh();

    std::unique_ptr<Document> m_document;
    PageStack *m_pages;
    NavigationList *m_navigation;
    ProblemList *m_problems;
    QLabel *m_title;
    QWidget *m_optionBar;
    QComboBox *m_option;
    QLabel *m_reach;
    FigureStrip *m_totals;
};

} // namespace corehour
