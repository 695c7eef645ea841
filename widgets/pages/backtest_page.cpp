#include "widgets/pages/backtest_page.h"

#include "models/analysis/backtest_text.h"
#include "models/project/qt_text.h"
#include "models/workload/selection.h"
#include "widgets/charts/backtest_charts.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/chart_grid.h"

#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {

BacktestPage::BacktestPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_result(makeScrolling(new QWidget))
{
    auto *button = new QPushButton(tr("Run the backtest"));
    button->setObjectName("backtest");
    connect(button, &QPushButton::clicked, this, &BacktestPage::run);
    connect(document.task(), &BackgroundTask::runningChanged, button, &QPushButton::setDisabled);
    auto *top = new QHBoxLayout;
    top->addWidget(makeLabel(tr("Replays your history on the baseline, and holds the result against the waits that "
                                "were recorded. It shows how far to trust the simulation for your site.")),
                   1);
    top->addWidget(button);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_result, 1);

    connect(&document, &Document::designChanged, this, [this] {
        if (m_shownKey)
            m_result->widget()->setVisible(m_shownKey == currentKey());
    });
}

Hash BacktestPage::currentKey() const
{
    return resultKey(m_document.plan().baseline, m_document.plan().baseline, m_document.project().workload);
}

void BacktestPage::run()
{
    const auto work = [baseline = m_document.designs().front(),
                       jobs = m_document.project().workload.jobs](const Progress &progress) {
        return checkRunnable({&baseline, 1}).and_then([&] {
            const auto selected =
                jobs ? selectJobs(jobs, baseline.scenario.selection) : std::make_shared<const Workload>();
            return backtest(baseline.scenario, *selected, progress);
        });
    };
    m_document.task()->start(tr("Backtesting"), work, [this, key = currentKey()](const Result<Backtest> &result) {
        m_shownKey = key;
        showResult(result);
        m_result->widget()->setVisible(key == currentKey());
    });
}

void BacktestPage::showResult(const Result<Backtest> &result)
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 6, 8, 0);
    layout->setSpacing(12);
    if (result) {
        auto *summary = new TextTableView(backtestSummaryTable(*result));
        summary->setObjectName("backtest summary");
        layout->addWidget(makeLabel(toQString(backtestVerdict(*result)), LabelStyle::Strong));
        layout->addWidget(summary);
        layout->addLayout(makeChartGrid(backtestCharts(*result), 2));
        layout->addWidget(new TextTableView(backtestPartitionTable(*result)));
    } else {
        layout->addWidget(makeLabel(toQString(result.error().message()), LabelStyle::Error));
    }
    layout->addStretch(1);
    setScrollingContent(*m_result, content);
}

} // namespace corehour
