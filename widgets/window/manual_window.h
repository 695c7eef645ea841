#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace corehour {

/// The pages of docs/, which are built into the program, with a search through them.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

private:
    void listPages();
    void filterPages();
    void findNext();
    void selectPage(const QUrl &source);

    QLineEdit *m_words;
    QListWidget *m_contents;
    QTextBrowser *m_page;
};

} // namespace corehour
