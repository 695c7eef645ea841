#pragma once

#include "models/analysis/backtest.h"
#include "models/project/document.h"

#include <QWidget>

class QScrollArea;

namespace corehour {

/// How far a replay on the baseline is from what really happened.
class BacktestPage : public QWidget
{
    Q_OBJECT

public:
    explicit BacktestPage(Document &document, QWidget *parent = nullptr);

private:
    Hash currentKey() const;
    void run();
    void showResult(const Result<Backtest> &result);

    Document &m_document;
    QScrollArea *m_result;
    std::optional<Hash> m_shownKey;
};

} // namespace corehour
