#pragma once

#include "widgets/document/document.h"

#include <QTimer>

class QWidget;

namespace corehour {

/// While a page is in view, simulates whatever an edit has put out of date. A run that was cancelled or failed is not
/// started again until the next edit.
class AutoRun : public QObject
{
    Q_OBJECT

public:
    AutoRun(Document &document, QWidget &page);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Hash keyOfInputs() const;
    void runIfStale();

    Document &m_document;
    QWidget &m_page;
    std::optional<Hash> m_triedFor;
    /// Lets a burst of edits end first.
    QTimer m_pause;
};

} // namespace corehour
