#pragma once

#include "widgets/document/document.h"

#include <QScrollArea>

namespace corehour {

/// The money of the current design, which follows each edit. It uses the replay while that is up to date, and the
/// expected use otherwise.
class CostView : public QScrollArea
{
    Q_OBJECT

public:
    explicit CostView(Document &document, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void fallBehind();
    void refresh();
    QWidget *makeContent() const;

    Document &m_document;
    bool m_isBehind = true;
};

} // namespace corehour
