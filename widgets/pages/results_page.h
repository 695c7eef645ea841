#pragma once

#include "widgets/document/document.h"

#include <QWidget>

namespace corehour {

class LazyTabs;
class Notice;
class SimulatePrompt;

/// The options side by side, in words, tables and charts.
class ResultsPage : public QWidget
{
    Q_OBJECT

public:
    ResultsPage(Document &document, QAction *simulate, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void addBacktest();

    Document &m_document;
    Notice *m_banner;
    SimulatePrompt *m_prompt;
    LazyTabs *m_tabs;
    bool m_isBehind = true;
    std::shared_ptr<const Results> m_shown;
    BackgroundTask m_wording;
};

} // namespace corehour
