#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace corehour {

/// Shows the plan's logo, and lets the user choose or remove it.
class ReportLogoChooser : public QWidget
{
    Q_OBJECT

public:
    explicit ReportLogoChooser(Document &document, QWidget *parent = nullptr);

private:
    void choose();
    void store(const QString &undoText, const Result<std::string> &logo);
    void refresh();

    Document &m_document;
    std::string m_shown;
    QLabel *m_picture;
    QLabel *m_help;
    QPushButton *m_remove;
    BackgroundTask m_reading;
};

} // namespace corehour
