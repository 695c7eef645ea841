#include "widgets/document/document.h"

#include "models/core/field_path.h"
#include "models/project/first_look.h"
#include "models/project/project_state.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"

namespace corehour {

/// Swaps whole plans, which are small, so no edit needs an inverse of its own.
class Document::Edit : public QUndoCommand
{
public:
    Edit(Document &document, const QString &text, Plan plan, std::optional<SharedWorkload> workload,
         std::string mergeKey)
        // The text may hold a user's name for something, and ends up in a menu.
        : QUndoCommand(text.simplified().replace('&', QStringLiteral("&&")))
        , m_document(document)
        , m_otherPlan(std::move(plan))
        , m_otherWorkload(std::move(workload))
        , m_optionId(document.m_currentId)
        , m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { swap(); }
    void redo() override { swap(); }
    int id() const override { return m_mergeKey.empty() ? QUndoCommand::id() : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = static_cast<const Edit &>(*command);
        if (next.m_mergeKey != m_mergeKey || next.m_optionId != m_optionId)
            return false;
        setObsolete(m_otherPlan == m_document.plan());
        return true;
    }

private:
    void swap()
    {
        const Plan plan = std::exchange(m_otherPlan, m_document.plan());
        const auto workload =
            m_otherWorkload ? std::exchange(m_otherWorkload, m_document.project().workload) : std::nullopt;
        m_document.setInputs(plan, workload, m_optionId);
    }

    Document &m_document;
    Plan m_otherPlan;
    std::optional<SharedWorkload> m_otherWorkload;
    std::string m_optionId;
    std::string m_mergeKey;
};

Document::Document(Project project, ProjectHome home, QObject *parent)
    : QObject(parent)
    , m_project(std::move(project))
    , m_home(std::move(home))
    , m_savedTrials(m_project.trials->size())
{
    connect(&m_task, &BackgroundTask::runningChanged, this, &Document::modifiedChanged);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
    review();
}

Document::~Document()
{
    // The stack announces that it is clean as it dies, when the rest of this object is gone.
    m_undoStack.disconnect();
}

const Design &Document::current() const
{
    const Design *design = findById(m_designs, m_currentId);
    return design ? *design : m_designs.front();
}

void Document::setCurrent(const std::string &optionId)
{
    if (std::exchange(m_currentId, optionId) != optionId)
        emit designChanged();
}

void Document::edit(const QString &text, const std::function<void(Plan &)> &change)
{
    pushEdit(text, {}, [&change](Plan &plan) {
        change(plan);
        return Status();
    });
}

Status Document::setValue(const std::string &path, const Value &value)
{
    return pushEdit(tr("Change %1").arg(toQString(labelOfPath(current().scenario, path))), path,
                    [&](Plan &plan) { return corehour::setValue(plan, current().id, path, value); });
}

Result<std::string> Document::addItem(const std::string &listPath, const std::string &name)
{
    std::string path;
    const auto add = [&](Plan &plan) {
        return corehour::addItem(plan, current().id, listPath, name).map([&path](const std::string &added) {
            path = added;
        });
    };
    return pushEdit(tr("Add %1").arg(toQString(name)), {}, add).map([&path] { return path; });
}

Status Document::removeItem(const std::string &path)
{
    return pushEdit(tr("Remove %1").arg(toQString(labelOfPath(current().scenario, path))), {},
                    [&](Plan &plan) { return corehour::removeItem(plan, current().id, path); });
}

void Document::replaceInputs(const QString &text, Plan plan, SharedWorkload workload)
{
    m_undoStack.push(new Edit(*this, text, std::move(plan), std::move(workload), {}));
}

bool Document::isModified() const
{
    return m_hasUnsavedResults || m_project.trials->size() != m_savedTrials || !m_undoStack.isClean();
}

Status Document::save(const std::function<Result<ProjectHome>(const Project &)> &write)
{
    const ProjectState written(m_project);
    return write(Project(m_project)).map([&](ProjectHome home) {
        const ProjectState now(m_project);
        m_home = std::move(home);
        m_hasUnsavedResults = now.schedules != written.schedules;
        m_savedTrials = written.trials;
        if (now.plan == written.plan && now.workload == written.workload)
            m_undoStack.setClean();
        else
            m_undoStack.resetClean();
        emit saved();
        emit modifiedChanged();
    });
}

void Document::run()
{
    learnThen([this] { lookFirstThen([this] { runInFull(); }); });
}

/// A failure is left for the full run to report. An edit that puts the look out of date ends the run.
void Document::lookFirstThen(const std::function<void()> &next)
{
    if (m_firstLook || isFullyRun()) {
        next();
        return;
    }
    const auto look = [project = m_project](const Progress &progress) -> Result<Results> {
        const std::optional<Project> narrowed = narrowedForFirstLook(project);
        return narrowed ? runProject(*narrowed, progress, Effort::Replicas) : cancelled();
    };
    const auto show = [this, next, planBefore = plan(),
                       keyBefore = measurementsKey(m_designs, m_project.workload)](Result<Results> results) {
        if (keyBefore != measurementsKey(m_designs, m_project.workload)) {
            emit runFinished();
            return;
        }
        if (results && plan() == planBefore) {
            m_firstLook = std::make_shared<const Results>(std::move(*results));
            emit resultsChanged();
        }
        next();
    };
    m_task.start(tr("Taking a first look"), look, show);
}

void Document::runInFull()
{
    replayThen([this] {
        if (isFullyRun() || !m_areResultsCurrent)
            emit runFinished();
        else
            startRun(tr("Studying the years"), Effort::Replicas, [this] { emit runFinished(); });
    });
}

void Document::replayThen(const std::function<void()> &next)
{
    if (m_areResultsCurrent)
        next();
    else
        learnThen([this, next] { startRun(tr("Simulating"), Effort::Replay, next); });
}

void Document::learnThen(const std::function<void()> &next)
{
    if (!needsLearning(m_project)) {
        next();
        return;
    }
    const QString title = tr("Learning from the record");
    m_task.start(title, std::bind_front(learned, m_project),
                 [this, title, next, before = m_project](Result<Project> wiser) {
                     if (m_project.workload.hash != before.workload.hash)
                         return;
                     if (!wiser) {
                         emit failed(toQString(wiser.error().message()));
                     } else if (plan() != before.plan) {
                         // What was learned may not hold for the cluster as it has been edited since.
                         learnThen(next);
                     } else {
                         if (wiser->plan != plan())
                             replaceInputs(title, std::move(wiser->plan), std::move(wiser->workload));
                         next();
                     }
                 });
}

bool Document::isFullyRun() const
{
    return m_areResultsCurrent && (m_results->evaluation || plan().baseline.demand.replicas == 0);
}

void Document::startRun(const QString &title, Effort effort, const std::function<void()> &next)
{
    m_task.start(
        title,
        [project = m_project, effort](const Progress &progress) { return runProject(project, progress, effort); },
        [this, next, workloadBefore = m_project.workload.hash](Result<Results> run) {
            if (!run) {
                emit failed(toQString(run.error().message()));
            } else if (m_project.workload.hash == workloadBefore) {
                adopt(std::move(*run));
                next();
            }
        });
}

void Document::generateWorkload()
{
    const auto generate = [fresh = Project{.plan = plan()}](const Progress &progress) {
        return currentWorkload(fresh, progress);
    };
    m_task.start(tr("Generating jobs"), generate, [this](Result<SharedWorkload> workload) {
        if (workload)
            replaceInputs(tr("Generate jobs"), plan(), std::move(*workload));
        else
            emit failed(toQString(workload.error().message()));
    });
}

void Document::noteNewTrials()
{
    m_resultsKey.reset();
    updateResults();
    emit modifiedChanged();
}

Status Document::pushEdit(const QString &text, std::string mergeKey, const std::function<Status(Plan &)> &change)
{
    Plan edited = plan();
    return change(edited).map([&] {
        if (edited != plan())
            m_undoStack.push(new Edit(*this, text, std::move(edited), std::nullopt, std::move(mergeKey)));
    });
}

void Document::setInputs(const Plan &plan, const std::optional<SharedWorkload> &workload, const std::string &optionId)
{
    m_project.plan = plan;
    m_currentId = optionId;
    m_firstLook.reset();
    if (workload)
        m_project.workload = *workload;
    review();
    emit designChanged();
    if (workload)
        emit workloadChanged();
}

void Document::review()
{
    m_designs = resolveAll(plan());
    m_problems = findProblems(m_designs);
    updateResults();
}

void Document::updateResults()
{
    m_areResultsCurrent = isRunnable() && m_resultsKey && !needsGenerating(m_project) && !needsLearning(m_project)
                          && m_resultsKey == measurementsKey(m_designs, m_project.workload);
    m_measuring.cancel();
    if (m_areResultsCurrent) {
        m_results = std::make_shared<const Results>(afterEdit(*m_results, m_project, m_designs));
    } else if (isRunnable() && isFullySimulated(m_project, m_designs)) {
        m_measuring.start(
            {}, [project = m_project](const Progress &progress) { return runProject(project, progress); },
            [this](Result<Results> run) {
                if (!run) {
                    emit failed(toQString(run.error().message()));
                    return;
                }
                // The schedules of removed options stay, so that undo brings their results back.
                run->project.schedules = m_project.schedules;
                adopt(std::move(*run));
            });
    }
    if (isFullyRun())
        m_firstLook.reset();
    emit resultsChanged();
}

void Document::adopt(Results results)
{
    const Project &ran = results.project;
    const bool isNewWorkload = ran.workload.jobs != m_project.workload.jobs;
    m_hasUnsavedResults |= holdsNewResults(ran, m_project);
    m_project.workload = ran.workload;
    m_project.schedules = ran.schedules;
    m_resultsKey = results.key;
    m_results = std::make_shared<const Results>(std::move(results));
    updateResults();
    if (isNewWorkload)
        emit workloadChanged();
    emit modifiedChanged();
}

} // namespace corehour
