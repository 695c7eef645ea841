#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace corehour {

class CellTableView;

/// The options, what each changes and buys, and their totals side by side.
class OptionsPage : public QWidget
{
    Q_OBJECT

public:
    explicit OptionsPage(Document &document, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void arrange();
    void connectEdits();
    void refresh();
    void refreshOptions();

    Document &m_document;
    QListWidget *m_options;
    QListWidget *m_changes;
    QLabel *m_changesHeading;
    QPushButton *m_add;
    QPushButton *m_rename;
    QPushButton *m_remove;
    QPushButton *m_revert;
    CellTableView *m_differences;
    CellTableView *m_totals;
    QLabel *m_purchasesHeading;
    CellTableView *m_purchases;
};

} // namespace corehour
