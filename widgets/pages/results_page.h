#pragma once

#include "widgets/document/document.h"
#include "widgets/pages/section_tabs.h"

#include <QWidget>

namespace corehour {

class Fold;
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
    QString whatIsMissing() const;
    void completeDecision(const std::set<Extra> &pending);
    QWidget *makeAdjustments();

    Document &m_document;
    Notice *m_banner;
    SimulatePrompt *m_prompt;
    LazyTabs *m_tabs;
    Fold *m_adjustments;
    bool m_isBehind = true;
    std::shared_ptr<const Results> m_shown;
    std::shared_ptr<OpenFolds> m_openFolds = std::make_shared<OpenFolds>();
    BackgroundTask m_wording;
};

} // namespace corehour
