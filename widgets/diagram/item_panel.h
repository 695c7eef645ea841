#pragma once

#include <QWidget>

#include <map>
#include <string>

class QLabel;
class QPushButton;
class QScrollArea;
class QStackedWidget;

namespace corehour {

class Document;
class RecordForm;

/// The form of whatever was chosen in a picture.
class ItemPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ItemPanel(Document &document, QWidget *parent = nullptr);

    /// Shows the item or the record that holds this path, and gives the focus to its field.
    void reveal(const std::string &path);

signals:
    /// Asks for the page that holds this path.
    void followed(const std::string &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Form {
        QScrollArea *area = nullptr;
        RecordForm *fields = nullptr;
    };

    const Form &form();
    void refresh();

    Document &m_document;
    /// Of an item of a top-level list, or of a top-level record.
    std::string m_path;
    /// By the top-level key. Each is made when first needed.
    std::map<std::string, Form> m_forms;
    QLabel *m_title;
    QStackedWidget *m_stack;
    QWidget *m_buttons;
    QPushButton *m_remove;
};

} // namespace corehour
