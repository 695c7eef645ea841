#include "widgets/window/task_bar.h"

#include "widgets/forms/labels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

#include <QTimer>
#include <cmath>

namespace corehour {
namespace {

/// Empty until the pace so far says something.
QString timeLeftText(double secondsSoFar, int percent)
{
    if (secondsSoFar < 5 || percent < 10 || percent >= 100)
        return {};
    const double minutes = std::round(secondsSoFar * (100 - percent) / percent / 60);
    return minutes < 1 ? TaskBar::tr("Under a minute left at this pace")
                       : TaskBar::tr("About %Ln minute(s) left at this pace", nullptr, qRound(minutes));
}

} // namespace

TaskBar::TaskBar(BackgroundTask &task, QWidget *parent)
    : QWidget(parent)
{
    QLabel *title = makeLabel();
    title->setWordWrap(false);
    auto *bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    QLabel *timeLeft = makeLabel({}, LabelStyle::Hint);
    timeLeft->setWordWrap(false);
    auto *cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title);
    layout->addWidget(bar, 1);
    layout->addWidget(timeLeft);
    layout->addWidget(cancel);
    hide();

    connect(cancel, &QPushButton::clicked, &task, &BackgroundTask::cancel);
    // An estimate is true only while the pace holds.
    auto *expiry = new QTimer(this);
    expiry->setSingleShot(true);
    connect(expiry, &QTimer::timeout, timeLeft, &QLabel::clear);
    connect(&task, &BackgroundTask::advanced, this, [this, bar, timeLeft, expiry](int percent) {
        expiry->start(std::chrono::seconds(10));
        bar->setValue(percent);
        timeLeft->setText(timeLeftText(static_cast<double>(m_sinceStart.elapsed()) / 1000, percent));
    });
    connect(&task, &BackgroundTask::runningChanged, this, [this, &task, title, bar, timeLeft](bool running) {
        m_sinceStart.start();
        timeLeft->clear();
        title->setText(task.title());
        bar->setValue(0);
        setVisible(running);
    });
}

} // namespace corehour
