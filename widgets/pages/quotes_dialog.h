#pragma once

#include "models/formats/quotes/take_quotes.h"
#include "widgets/document/document.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace corehour {

class CellTableView;

/// Takes vendors' quotes, pasted or from a file, and shows what they would change before they do.
class QuotesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit QuotesDialog(Document &document, QWidget *parent = nullptr);

    void accept() override;

private:
    void arrange();
    void chooseFile();
    Result<TakenQuotes> take() const;
    void preview();
    void showMessage(const std::string &text, bool isError);

    Document &m_document;
    QPlainTextEdit *m_text;
    QComboBox *m_against;
    QComboBox *m_dateOrder;
    CellTableView *m_changes;
    QLabel *m_message;
    QPushButton *m_take;
    /// Lets typing pause before the preview is made.
    QTimer m_pause;
};

/// A button that opens the dialog.
QPushButton *makeQuotesButton(Document &document);

} // namespace corehour
