#include "widgets/window/task_bar.h"

#include "widgets/forms/labels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace corehour {

TaskBar::TaskBar(BackgroundTask &task, QWidget *parent)
    : QWidget(parent)
{
    QLabel *title = makeLabel();
    title->setWordWrap(false);
    auto *bar = new QProgressBar;
    auto *cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title);
    layout->addWidget(bar, 1);
    layout->addWidget(cancel);
    hide();

    connect(cancel, &QPushButton::clicked, &task, &BackgroundTask::cancel);
    connect(&task, &BackgroundTask::advanced, bar, &QProgressBar::setValue);
    connect(&task, &BackgroundTask::runningChanged, this, [this, &task, title, bar](bool running) {
        title->setText(task.title());
        bar->setValue(0);
        setVisible(running);
    });
}

} // namespace corehour
