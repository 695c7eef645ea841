#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace corehour {

/// Approves a design, and later holds its forecast against what was recorded.
class FollowUpPage : public QWidget
{
    Q_OBJECT

public:
    explicit FollowUpPage(Document &document, QWidget *parent = nullptr);

signals:
    void importWanted();

private:
    void approve();
    void refresh();

    Document &m_document;
    QWidget *m_before;
    QWidget *m_after;
    QComboBox *m_design;
    QPushButton *m_approve;
};

} // namespace corehour
