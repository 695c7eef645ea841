#pragma once

#include "widgets/document/background_task.h"

#include <QAbstractButton>
#include <QAction>

namespace corehour {

/// The button keeps its own text, and is enabled while the action is.
inline void standFor(QAbstractButton *button, QAction *action)
{
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

/// For a button that starts the task, which does one thing at a time.
inline void disableWhileRunning(QAbstractButton *button, const BackgroundTask &task)
{
    button->setDisabled(task.isRunning());
    QObject::connect(&task, &BackgroundTask::runningChanged, button, &QWidget::setDisabled);
}

} // namespace corehour
