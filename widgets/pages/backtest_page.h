#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace corehour {

class EmptyState;

/// How far a replay on the baseline is from what really happened.
class BacktestPage : public QWidget
{
    Q_OBJECT

public:
    explicit BacktestPage(Document &document, QWidget *parent = nullptr);

signals:
    void importWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    Hash currentKey() const;
    void refresh();
    void run();

    Document &m_document;
    EmptyState *m_empty;
    QPushButton *m_run;
    QPushButton *m_import;
    QScrollArea *m_result;
    std::optional<Hash> m_shownKey;
};

} // namespace corehour
