#include "widgets/document/background_task.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace corehour {
namespace {

int &runningTasks()
{
    static int count = 0;
    return count;
}

/// Joins the thread elsewhere, and at the latest before the application is taken apart.
void joinLater(std::jthread thread)
{
    static QThreadPool joiners;
    [[maybe_unused]] static const bool isAwaited = (qAddPostRoutine([] { joiners.waitForDone(); }), true);
    joiners.start([shared = std::make_shared<std::jthread>(std::move(thread))] { shared->join(); });
}

} // namespace

BackgroundTask::~BackgroundTask()
{
    blockSignals(true);
    cancel();
    if (m_thread.joinable())
        joinLater(std::move(m_thread));
}

void BackgroundTask::post(const std::stop_token &stop, std::function<void()> call)
{
    const auto unlessStopped = [stop, call = std::move(call)] {
        if (!stop.stop_requested())
            call();
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), unlessStopped, Qt::QueuedConnection);
}

void BackgroundTask::cancel()
{
    m_thread.request_stop();
    setRunning(false);
}

bool BackgroundTask::isAnyRunning()
{
    return runningTasks() > 0;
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
    if (std::exchange(m_running, running) == running)
        return;
    runningTasks() += running ? 1 : -1;
    emit runningChanged(running);
}

} // namespace corehour
