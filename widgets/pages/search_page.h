#pragma once

#include "models/study/search.h"
#include "widgets/document/document.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/record_form.h"

#include <QTabWidget>

namespace corehour {

/// Takes the search brief, runs the search, and turns its mixes into options.
class SearchPage : public QWidget
{
    Q_OBJECT

public:
    explicit SearchPage(Document &document, QWidget *parent = nullptr);

    void reveal(std::string_view path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void run();
    void lookFirst();
    void showFirstLook(const SearchResult &result, const Project &narrowed);
    void search();
    /// Shows the result of an earlier search, if the project's trials still give one.
    void recall();
    void showResult(const SearchResult &result, const Project &project);
    void addOption(const SearchPoint &point, const std::string &name);
    void sayThatPlansAppear();
    void say(const QString &text, LabelStyle style = LabelStyle::Body);

    Document &m_document;
    RecordForm *m_brief;
    QLabel *m_status;
    QScrollArea *m_result;
    QTabWidget *m_tabs;
    /// The baseline and the jobs for which the result in view was found.
    std::optional<std::pair<Scenario, Hash>> m_shownFor;
    /// Its picture stays until the full search has as many.
    std::size_t m_pointsOfFirstLook = 0;
    BackgroundTask m_recalling;
};

} // namespace corehour
