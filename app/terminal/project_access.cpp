#include "app/terminal/project_access.h"

#include "app/terminal/output.h"
#include "models/project/project_file.h"
#include "models/project/project_home.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/problems.h"

#include <condition_variable>
#include <csignal>
#include <thread>

namespace corehour::cli {
namespace {

volatile std::sig_atomic_t isInterrupted =
    0; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): set by a signal

/// Asks the work to stop on Ctrl+C, SIGTERM or SIGHUP. A signal handler may do no more than set a flag, so a thread
/// watches it.
Status interruptibly(const std::function<Status(const Progress &)> &work)
{
    const auto handle = [](void (*handler)(int)) {
        for (const int signal : {SIGINT, SIGTERM})
            std::signal(signal, handler);
        // Under nohup, the work is meant to outlive its terminal.
        if (std::signal(SIGHUP, handler) == SIG_IGN)
            std::signal(SIGHUP, SIG_IGN);
    };
    handle([](int) { isInterrupted = 1; });
    const std::stop_source source;
    const std::jthread watcher([stopper = source](const std::stop_token &finished) mutable {
        while (!finished.stop_requested() && isInterrupted == 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        stopper.request_stop();
    });
    Status status = work({source.get_token(), terminalProgress().onAdvance});
    handle(SIG_DFL);
    return status;
}

tl::unexpected<Error> refuseDamaged(const std::string &path, Loss loss)
{
    return fail(
        userText("The file is damaged, and is left as it is. {} To keep what is whole, open it in the window and "
                 "save it under another name, or print its plan with “corehour-cli plan”.",
                 explain(loss)),
        path);
}

/// Fails rather than undo what another program saves meanwhile.
Status rewrite(const std::string &path, const std::function<Status(Project &)> &change)
{
    auto opened = openProjectFile(toQString(path));
    if (!opened)
        return failureOf(opened);
    if (opened->loss != Loss::None)
        return refuseDamaged(path, opened->loss);
    return change(opened->project).and_then([&] {
        return saveProject(opened->project, toQString(path), opened->inputs);
    });
}

/// The file is read again first: someone may have edited it during a long run.
void keepResults(const std::string &path, const Project &before, const Project &ran)
{
    const Status kept = rewrite(path, [&](Project &stored) -> Status {
        if (stored.plan != before.plan || stored.workload.hash != before.workload.hash)
            return fail(userText("The project changed during the run."), path);
        stored.plan = ran.plan;
        stored.workload = ran.workload;
        stored.schedules = ran.schedules;
        return {};
    });
    if (!kept)
        printWarning(userText("The results are not saved. {}", kept.error().message()));
}

Status keepTrials(const std::string &path, const Project &project)
{
    return rewrite(path, [&project](Project &stored) {
        stored.trials->add(project.trials->recordsOf(stored.workload.hash));
        return Status();
    });
}

/// For a kill, which gives no warning. A save that fails is tried again, and is reported only at the end.
void keepTrialsOften(const std::stop_token &stop, const std::string &path, const Project &project, std::size_t kept)
{
    using Clock = std::chrono::steady_clock;
    constexpr Clock::duration shortestPause = std::chrono::seconds(2);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    for (auto pause = shortestPause; !never.wait_for(lock, stop, pause, [&stop] { return stop.stop_requested(); });) {
        const std::size_t count = project.trials->size();
        const Clock::time_point start = Clock::now();
        if (count > kept && keepTrials(path, project))
            kept = count;
        // A very large project is slow to save, and the study should have most of the time.
        pause = std::max(shortestPause, 4 * (Clock::now() - start));
    }
}

} // namespace

Result<Project> openProject(const std::string &path, Loss bearable)
{
    return openProjectFile(toQString(path)).and_then([&](OpenedProject opened) -> Result<Project> {
        if (opened.loss > bearable)
            return refuseDamaged(path, opened.loss);
        if (opened.loss != Loss::None)
            printWarning(Error{userText("The file is damaged. {}", explain(opened.loss)), path}.message());
        return std::move(opened.project);
    });
}

bool hasJobs(const Project &project)
{
    return !needsGenerating(project) || !project.plan.baseline.generator.classes.empty();
}

Status whileLocked(const std::string &path, const std::function<Status()> &write)
{
    return lockProject(toQString(path)).and_then([&write](const ProjectLock &) { return write(); });
}

Status changeProject(const std::string &path, const std::function<Status(Project &)> &change)
{
    return whileLocked(path, [&] { return rewrite(path, change); });
}

Status keepingTrials(const std::string &path, const Project &project,
                     const std::function<Status(const Progress &)> &study)
{
    const std::size_t before = project.trials->size();
    Status status = interruptibly([&](const Progress &progress) {
        const std::jthread keeper(keepTrialsOften, std::cref(path), std::cref(project), before);
        return study(progress);
    });
    if (project.trials->size() == before)
        return status;
    const Status kept = keepTrials(path, project);
    if (!kept)
        printWarning(userText("The results are not saved. {}", kept.error().message()));
    else if (isInterrupted != 0)
        printWarning(userText("The results so far are saved. Run the command again to go on."));
    return status;
}

Result<Results> resultsOfFile(const std::string &path, Effort effort)
{
    const auto stored = openProject(path);
    if (!stored)
        return failureOf(stored);
    auto results = runProject(*stored, terminalProgress());
    if (!results)
        return fail(results.error().message(), path);
    const Project project = results->project;
    if (holdsNewResults(project, *stored))
        keepResults(path, *stored, project);
    if (effort == Effort::Replicas && !results->evaluation) {
        const auto runReplicas = [&](const Progress &progress) {
            return runProject(project, progress, effort).map([&results](Results full) { *results = std::move(full); });
        };
        if (const Status done = keepingTrials(path, project, runReplicas); !done)
            return fail(done.error().message(), path);
    }

    const std::vector<Design> designs = resolveAll(project.plan);
    for (const Problem &problem : findProblems(designs))
        printWarning(userText("{}: {}", placeOf(problem, designs), problem.text));
    return results;
}

} // namespace corehour::cli
