#pragma once

#include "models/analysis/workload_profile.h"
#include "models/project/document.h"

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

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showProfile(const WorkloadProfile &profile);
    QString describeSource() const;

    Document &m_document;
    QLabel *m_source;
    FigureStrip *m_figures;
    QScrollArea *m_charts;
    std::optional<std::pair<Hash, JobSelection>> m_shown;
    BackgroundTask m_profiling;
};

} // namespace corehour
