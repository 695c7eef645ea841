#pragma once

#include "models/project/background_task.h"

#include <QAbstractButton>

namespace corehour {

/// For a button that starts the task, which does one thing at a time.
inline void disableWhileRunning(QAbstractButton *button, const BackgroundTask &task)
{
    button->setDisabled(task.isRunning());
    QObject::connect(&task, &BackgroundTask::runningChanged, button, &QWidget::setDisabled);
}

} // namespace corehour
