#pragma once

#include "models/analysis/workload_profile.h"
#include "widgets/document/document.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace corehour {

class FigureStrip;

/// What the jobs that pass the filter ask for.
class WorkloadOverview : public QWidget
{
    Q_OBJECT

public:
    explicit WorkloadOverview(Document &document, QWidget *parent = nullptr);

signals:
    void importWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeEmptyState();
    void refresh();
    void showProfile(const WorkloadProfile &profile);
    QString describeSource() const;

    Document &m_document;
    QWidget *m_empty;
    QWidget *m_content;
    QLabel *m_source;
    FigureStrip *m_figures;
    QScrollArea *m_charts;
    std::optional<std::pair<Hash, JobSelection>> m_shown;
    BackgroundTask m_profiling;
};

} // namespace corehour
