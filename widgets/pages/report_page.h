#pragma once

#include "widgets/document/document.h"

#include <QWidget>

#include <memory>

class QAction;
class QLabel;
class QStackedWidget;

namespace corehour {

class EmptyState;
class Notice;
class RecordForm;
class ReportPreview;

/// The report's settings, beside a preview that follows them.
class ReportPage : public QWidget
{
    Q_OBJECT

public:
    ReportPage(Document &document, QAction *simulate, QWidget *parent = nullptr);

    /// Goes to a field under "report".
    void reveal(std::string_view path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeSettings();
    /// Takes the pages away at once, and has new ones made if they can be seen.
    void renew();
    void layOut();

    Document &m_document;
    RecordForm *m_form;
    Notice *m_withoutReplicas;
    QLabel *m_state;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    ReportPreview *m_preview;
    std::size_t m_trialsSeen = 0;
    BackgroundTask m_layingOut;
};

} // namespace corehour
