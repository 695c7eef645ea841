#pragma once

#include "models/analysis/cost/bids.h"
#include "widgets/document/document.h"

#include <QWidget>

class QLabel;

namespace corehour {

class CellTableView;

/// Ranks the current design's node types by the work that they do for their price.
class BidsView : public QWidget
{
    Q_OBJECT

public:
    explicit BidsView(Document &document, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// What the mix of work follows from.
    using MixInputs = std::tuple<Hash, JobSelection, std::vector<JobClass>>;

    void refresh();
    void showBids();

    Document &m_document;
    std::optional<MixInputs> m_mixInputs;
    std::optional<WorkMix> m_mix;
    QLabel *m_basis;
    CellTableView *m_table;
    BackgroundTask m_mixing;
};

} // namespace corehour
