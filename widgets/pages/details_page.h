#pragma once

#include "widgets/document/document.h"

#include <QWidget>

namespace corehour {

class LazyTabs;
class SimulatePrompt;

/// The current design's replay: who waited and why, what was used and charged, what each node did, and every job.
class DetailsPage : public QWidget
{
    Q_OBJECT

public:
    DetailsPage(Document &document, QAction *simulate, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Document &m_document;
    SimulatePrompt *m_prompt;
    LazyTabs *m_tabs;
    std::optional<Hash> m_shownKey;
    BackgroundTask m_working;
};

} // namespace corehour
