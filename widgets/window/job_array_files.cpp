#include "widgets/window/job_array_files.h"

#include "models/project/batch.h"
#include "models/project/qt_text.h"
#include "models/study/mix_space.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/forms/waiting.h"

#include <QFileDialog>

namespace corehour {

void JobArrayFiles::write(Document &document, QWidget *window)
{
    const QString folder = QFileDialog::getExistingDirectory(window, tr("Choose an empty folder for the job array"));
    if (folder.isEmpty())
        return;
    document.replayThen([&document, window, folder] {
        const BatchOrder order{{folder.toStdString()}, MixSpace::make(document.plan().baseline).has_value()};
        const auto writeAll = [project = document.project(), &order] { return writeBatch(project, order); };
        const auto written = document.areResultsCurrent()
                                 ? waitFor(window, tr("Writing the job array…"), writeAll)
                                 : fail(tr("The design changed during the simulation. Try again.").toStdString());
        if (written)
            showNotice(window, tr("The job array is in %1.").arg(QDir::toNativeSeparators(folder)),
                       tr("Copy the folder to your cluster, where corehour-cli must be on the PATH. In it, run: sbatch "
                          "study.sbatch\nThen copy it back, and choose Run › Merge Job Array."));
        else
            showError(window, tr("The job array was not written."), toQString(written.error().message()));
    });
}

void JobArrayFiles::merge(Document &document, QWidget *window)
{
    const QString folder = QFileDialog::getExistingDirectory(window, tr("Choose the job array's folder"));
    if (folder.isEmpty())
        return;
    const auto mergeAll = [project = document.project(), &folder] { return mergeBatch(project, folder); };
    if (const auto merged = waitFor(window, tr("Merging the job array…"), mergeAll)) {
        document.noteNewTrials();
        showNotice(window, merged->missing.empty() ? tr("All results are in.") : tr("Some tasks are missing."),
                   toQString(mergeText(*merged)));
    } else {
        showError(window, tr("Nothing was merged."), toQString(merged.error().message()));
    }
}

} // namespace corehour
