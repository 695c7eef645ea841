#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace corehour {

class GroupTimeline;

/// The budget, the target, growth, retirements and new demand. Its edits go to the baseline.
class NeedsView : public QWidget
{
    Q_OBJECT

public:
    explicit NeedsView(Document &document, QWidget *parent = nullptr);

private:
    QLayout *makeGroupCommands();
    QLayout *makeDemandRow();
    QLineEdit *makeField(const char *name, const QString &label, const QString &example);

    /// The field's text as a value of the member at this path.
    Result<Value> valueIn(const QLineEdit &field, std::string_view path) const;

    /// One step to undo, or else a message under the row.
    void apply(const QString &text, QLabel &message, const std::function<Status(Plan &)> &change);
    void listDemand();

    Document &m_document;
    GroupTimeline *m_timeline;
    QLabel *m_groupMessage;
    QLabel *m_demandMessage;
    QLabel *m_demandList;
};

} // namespace corehour
