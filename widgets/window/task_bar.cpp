#include "widgets/window/task_bar.h"

#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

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
                       : TaskBar::tr("About %1 left at this pace").arg(toQString(formatRoughDuration(minutes * 60)));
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
    connect(&task, &BackgroundTask::advanced, this, [this, bar, timeLeft](int percent) {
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
