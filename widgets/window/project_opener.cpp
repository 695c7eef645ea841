#include "widgets/window/project_opener.h"

#include "models/project/autosave.h"
#include "models/project/file_replacement.h"
#include "models/project/qt_text.h"
#include "widgets/document/autosaver.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/forms/waiting.h"
#include "widgets/window/project_files.h"

#include <QFileInfo>
#include <QLocale>

namespace corehour {
namespace {

using Autosaves = std::vector<std::shared_ptr<Autosave>>;

bool leadToOneFile(const QString &one, const QString &other)
{
    return !one.isEmpty() && targetOf(one) == targetOf(other);
}

QString recoveryQuestion(const AutosaveLabel &label)
{
    QStringList paragraphs{
        ProjectOpener::tr("Corehour ended before the changes to “%1” were saved. It kept them as they were on %2.")
            .arg(ProjectFiles::nameOf(label.home.path, label.title),
                 QLocale().toString(label.written, QLocale::ShortFormat))};
    if (label.isOvertaken)
        paragraphs.append(ProjectOpener::tr("The project has been saved since, with changes that these lack."));
    paragraphs.append(ProjectOpener::tr("Recovering them changes no file until you save."));
    return paragraphs.join("\n\n");
}

} // namespace

std::unique_ptr<Document> ProjectOpener::create(Project project) const
{
    return watched(std::move(project), {}, nullptr);
}

std::unique_ptr<Document> ProjectOpener::open(const QString &path, const ProjectHome &present) const
{
    const auto lock = waitFor(m_window, tr("Opening the project…"), [&] { return lockProject(path, present); });
    if (!lock)
        return wantsCopy(toQString(lock.error().message())) ? read(path, {}) : nullptr;
    const ProjectHome home{.path = QFileInfo(path).absoluteFilePath(), .lock = *lock};
    const auto autosave = chooseAutosave([&path](const QString &other) { return leadToOneFile(other, path); });
    auto recovered = autosave ? recover(autosave, home) : nullptr;
    return recovered ? std::move(recovered) : read(path, home);
}

std::unique_ptr<Document> ProjectOpener::offerRecovery(const QStringList &aboutToOpen) const
{
    const auto autosave = chooseAutosave([&aboutToOpen](const QString &path) {
        return std::ranges::none_of(aboutToOpen, [&path](const QString &other) { return leadToOneFile(path, other); });
    });
    return autosave ? recover(autosave, {}) : nullptr;
}

std::shared_ptr<Autosave> ProjectOpener::chooseAutosave(const Filter &isWanted) const
{
    auto found = waitFor(m_window, tr("Looking for unsaved work…"), [] {
                     return Result<Autosaves>(Autosave::abandoned());
                 }).value_or(Autosaves());
    std::erase_if(found, [&isWanted](const auto &autosave) { return !isWanted(autosave->label().home.path); });
    for (const auto &autosave : found) {
        const auto answer = ask(m_window, QMessageBox::Question, recoveryQuestion(autosave->label()),
                                {{QMessageBox::Open, tr("&Recover")},
                                 {QMessageBox::Discard, tr("&Discard Them")},
                                 {QMessageBox::Cancel, tr("Decide &Later")}});
        if (answer == QMessageBox::Open)
            return autosave;
        if (answer == QMessageBox::Discard)
            autosave->remove();
    }
    return nullptr;
}

std::unique_ptr<Document> ProjectOpener::recover(const std::shared_ptr<Autosave> &autosave,
                                                 const ProjectHome &present) const
{
    const QString title = tr("Recovering your work…");
    auto opened = waitFor(m_window, title, [&autosave] { return autosave->read(); });
    if (!opened) {
        showError(m_window, tr("The changes cannot be recovered."), toQString(opened.error().message()));
        return nullptr;
    }
    ProjectHome home = autosave->label().home;
    if (opened->loss > Loss::SpareCopy) {
        home.inputs.reset();
        showError(m_window, tr("Not everything could be recovered."), toQString(explain(opened->loss)));
    }
    if (!home.path.isEmpty()) {
        if (const auto lock = waitFor(m_window, title, [&] { return lockProject(home.path, present); })) {
            home.lock = *lock;
        } else {
            home = {};
            showNotice(m_window, tr("Your work is recovered as a copy, to be saved under another name."),
                       toQString(lock.error().message()));
        }
    }
    return watched(std::move(opened->project), std::move(home), autosave);
}

std::unique_ptr<Document> ProjectOpener::read(const QString &path, ProjectHome home) const
{
    auto opened = waitFor(m_window, tr("Opening the project…"), [&path] { return openProjectFile(path); });
    if (!opened) {
        showError(m_window, tr("The project cannot be opened."), toQString(opened.error().message()));
        return nullptr;
    }
    ProjectFiles::remember(path);
    if (opened->loss == Loss::None)
        home.inputs = opened->inputs;
    else
        showError(m_window,
                  tr("“%1” is damaged. What is whole has been opened, and the file is left as it is. Save the project "
                     "under another name.")
                      .arg(QFileInfo(path).fileName()),
                  toQString(explain(opened->loss)));
    return watched(std::move(opened->project), std::move(home), nullptr);
}

bool ProjectOpener::wantsCopy(const QString &whyNotTheFile) const
{
    const QString text = tr("You can open a copy of what was last saved, and save that under another name.");
    return ask(m_window, QMessageBox::Warning, whyNotTheFile + "\n\n" + text,
               {{QMessageBox::Open, tr("&Open a Copy")}, {QMessageBox::Cancel}})
           == QMessageBox::Open;
}

std::unique_ptr<Document> ProjectOpener::watched(Project project, ProjectHome home,
                                                 std::shared_ptr<Autosave> recovered) const
{
    auto document = std::make_unique<Document>(std::move(project), std::move(home));
    if (recovered)
        document->undoStack()->resetClean();
    const auto *autosaver = new Autosaver(*document, std::move(recovered));
    QObject::connect(autosaver, &Autosaver::failed, m_window, [window = m_window](const QString &cause) {
        showError(window, tr("Autosave has failed. Your work is still here, but a crash would lose it: save it soon."),
                  cause);
    });
    return document;
}

} // namespace corehour
