#include "models/project/background_task.h"

namespace corehour {

void BackgroundTask::post(const std::stop_token &stop, std::function<void()> call)
{
    const auto unlessStopped = [stop, call = std::move(call)] {
        if (!stop.stop_requested())
            call();
    };
    QMetaObject::invokeMethod(this, unlessStopped, Qt::QueuedConnection);
}

void BackgroundTask::cancel()
{
    m_thread.request_stop();
    setRunning(false);
}

void BackgroundTask::launch(const QString &title, std::function<Completion(const Progress &)> work)
{
    cancel();
    m_title = title;
    // The new thread waits for the old one to stop, so that the window does not have to.
    m_thread = std::jthread(
        [this, work = std::move(work), previous = std::move(m_thread)](const std::stop_token &stop) mutable {
            previous = {};
            int lastPercent = -1;
            const auto advance = [&](double share) {
                if (const int percent = static_cast<int>(share * 100); std::exchange(lastPercent, percent) != percent)
                    post(stop, [this, percent] { emit advanced(percent); });
            };
            post(stop, [this, complete = work({stop, advance})] {
                setRunning(false);
                complete();
            });
        });
    setRunning(true);
}

void BackgroundTask::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        emit runningChanged(running);
}

} // namespace corehour
