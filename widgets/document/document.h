#pragma once

#include "models/project/project_home.h"
#include "models/project/results.h"
#include "models/scenario/plan/problems.h"
#include "widgets/document/background_task.h"

#include <QUndoStack>

namespace corehour {

/// An open project. Every edit goes through here, and all that follows from the plan is kept up to date.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(Project project, ProjectHome home = {}, QObject *parent = nullptr);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    const Project &project() const { return m_project; }
    const Plan &plan() const { return m_project.plan; }
    /// The baseline first.
    const std::vector<Design> &designs() const { return m_designs; }
    const std::vector<Problem> &problems() const { return m_problems; }

    bool isRunnable() const { return m_problems.empty() || m_problems.front().severity != Severity::Blocking; }

    /// The design that edits go to.
    const Design &current() const;
    void setCurrent(const std::string &optionId);

    QUndoStack *undoStack() { return &m_undoStack; }

    /// One step of the undo stack, unless it changes nothing.
    void edit(const QString &text, const std::function<void(Plan &)> &change);
    /// Repeated edits of one field make one step.
    Status setValue(const std::string &path, const Value &value);
    Result<std::string> addItem(const std::string &listPath, const std::string &name);
    Status removeItem(const std::string &path);
    /// For an import, which may change the plan and the workload in one step.
    void replaceInputs(const QString &text, Plan plan, SharedWorkload workload);

    const ProjectHome &home() const { return m_home; }
    /// Empty for a project that has no file yet.
    const QString &path() const { return m_home.path; }
    bool isModified() const;
    /// `write` saves a copy of the project. It may run an event loop, and what changes meanwhile counts as unsaved.
    Status save(const std::function<Result<ProjectHome>(const Project &)> &write);

    /// The one task whose progress the window shows.
    BackgroundTask *task() { return &m_task; }
    /// Takes a first look if the history is large, replays it on each option, and goes on to the replicas.
    void run();
    /// Calls `next` once the history has been replayed, unless that fails or is cancelled. The plan may have been
    /// edited meanwhile.
    void replayThen(const std::function<void()> &next);
    /// Learns from the history first, if that is still to do.
    void learnThen(const std::function<void()> &next);
    void generateWorkload();
    /// To be called when trials have been added from outside, as they may complete the replicas.
    void noteNewTrials();

    /// The last that were made, which may be out of date; null before the first. Threads may share them.
    const std::shared_ptr<const Results> &results() const { return m_results; }
    bool areResultsCurrent() const { return m_areResultsCurrent; }
    /// Whether the results are current, and have their replicas if the plan asks for any.
    bool isFullyRun() const;
    /// A study of only a few days, for as long as the full one is missing and nothing is edited. Otherwise null.
    const std::shared_ptr<const Results> &firstLook() const { return m_firstLook; }
    /// Whether stored results are being scored, so that current results are about to follow.
    bool isMeasuring() const { return m_measuring.isRunning(); }

signals:
    /// The plan changed, or another design became current.
    void designChanged();
    void workloadChanged();
    void resultsChanged();
    void modifiedChanged();
    void saved();
    void runFinished();
    void failed(const QString &message);

private:
    class Edit;

    Status pushEdit(const QString &text, std::string mergeKey, const std::function<Status(Plan &)> &change);
    void setInputs(const Plan &plan, const std::optional<SharedWorkload> &workload, const std::string &optionId);
    void lookFirstThen(const std::function<void()> &next);
    void runInFull();
    void startRun(const QString &title, Effort effort, const std::function<void()> &next);
    void review();
    void updateResults();
    void adopt(Results results);

    Project m_project;
    ProjectHome m_home;
    std::string m_currentId = baselineId;
    std::vector<Design> m_designs;
    std::vector<Problem> m_problems;

    std::shared_ptr<const Results> m_results;
    std::shared_ptr<const Results> m_firstLook;
    /// Of m_results, unless they must be made again.
    std::optional<Hash> m_resultsKey;
    bool m_areResultsCurrent = false;
    bool m_hasUnsavedResults = false;
    std::size_t m_savedTrials = 0;

    QUndoStack m_undoStack;
    BackgroundTask m_task;
    /// Scores stored schedules again, unasked, as after opening a file or removing an option.
    BackgroundTask m_measuring;
};

} // namespace corehour
