#pragma once

#include "widgets/document/background_task.h"

class QWidget;

namespace corehour {

/// Runs the event loop until the task ends. The window goes on painting but takes no input, and says what is being
/// done once that is slow enough to notice.
void waitUntilDone(BackgroundTask &task, QWidget *window);

/// Calls `work`, which returns a Result, off the window's thread, and waits for it as above.
template <typename Work>
auto waitFor(QWidget *window, const QString &title, const Work &work)
{
    std::optional<decltype(work())> outcome;
    BackgroundTask task;
    task.start(
        title, [&work](const Progress &) { return work(); }, [&outcome](auto result) { outcome = std::move(result); });
    waitUntilDone(task, window);
    return std::move(*outcome);
}

} // namespace corehour
