#pragma once

#include "widgets/document/background_task.h"

#include <QElapsedTimer>
#include <QWidget>

namespace corehour {

/// A task's title, progress and Cancel button, shown while it runs.
class TaskBar : public QWidget
{
    Q_OBJECT

public:
    TaskBar(BackgroundTask &task, QWidget *parent);

private:
    QElapsedTimer m_sinceStart;
};

} // namespace corehour
