#pragma once

#include "widgets/forms/notice.h"

class QAction;

namespace corehour {

class Document;

/// Stands on a page of results while it has none: it says why, and offers to simulate.
class SimulatePrompt : public EmptyState
{
    Q_OBJECT

public:
    SimulatePrompt(const Document &document, QAction *simulate, QWidget *parent = nullptr);

    /// By the state of the document's results.
    void explain();
    /// For what simulating would not mend.
    void say(const QString &heading, const QString &text = {});

private:
    const Document &m_document;
    QPushButton *m_button;
};

} // namespace corehour
