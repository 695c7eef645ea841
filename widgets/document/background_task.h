#pragma once

#include "models/core/progress.h"

#include <QObject>

#include <thread>

namespace corehour {

/// Runs one piece of work at a time off the window's thread. Work that is cancelled, replaced or outlived by its owner
/// is asked to stop, and its result is dropped. Nothing waits for it to stop but the next work and the program's end.
class BackgroundTask : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~BackgroundTask() override;

    /// `work` takes a Progress, returns a Result and must use only what it captures by value.
    /// `done` gets that result on the window's thread.
    template <typename Work, typename Done>
    void start(const QString &title, Work work, Done done)
    {
        launch(title, [work = std::move(work), done = std::move(done)](const Progress &progress) -> Completion {
            using Returned = decltype(work(progress));
            std::shared_ptr<Returned> outcome;
            try {
                outcome = std::make_shared<Returned>(work(progress));
            } catch (const std::bad_alloc &) {
                outcome = std::make_shared<Returned>(fail(userText("There is not enough memory for this.")));
            }
            return [done, outcome] { done(std::move(*outcome)); };
        });
    }

    /// For the work, to hand over a part of its result: the call is made on the window's thread, unless it is stopped
    /// first.
    static void post(const std::stop_token &stop, std::function<void()> call);

    void cancel();
    bool isRunning() const { return m_running; }
    /// Whether any task of the program is, for those who drive the window and must wait until it is at rest.
    static bool isAnyRunning();
    const QString &title() const { return m_title; }

signals:
    void runningChanged(bool running);
    void advanced(int percent);

private:
    using Completion = std::function<void()>;

    void launch(const QString &title, std::function<Completion(const Progress &)> work);
    void setRunning(bool running);

    QString m_title;
    bool m_running = false;
    std::jthread m_thread;
};

} // namespace corehour
