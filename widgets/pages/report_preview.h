#pragma once

#include "widgets/report/printed_page.h"

#include <QScrollArea>

namespace corehour {

/// A report's pages one under another, as wide as there is room for.
class ReportPreview : public QScrollArea
{
    Q_OBJECT

public:
    explicit ReportPreview(QWidget *parent = nullptr);

    const PrintedReport &report() const { return m_report; }
    void setReport(PrintedReport report);
    /// Leaves as many empty sheets, so that the reader's place is kept for the next report.
    void wipe();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QRectF sheetAt(std::size_t index) const;
    void fitSheets();
    void paintSheets(const QRect &exposed);

    PrintedReport m_report;
};

} // namespace corehour
