#include "widgets/forms/waiting.h"

#include "widgets/forms/labels.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

namespace corehour {
namespace {

constexpr std::chrono::milliseconds unnoticed(400);

class WaitDialog : public QDialog
{
public:
    WaitDialog(const QString &title, QWidget *window)
        : QDialog(window, Qt::CustomizeWindowHint | Qt::WindowTitleHint)
    {
        setWindowTitle(QStringLiteral("Corehour"));
        setModal(true);
        auto *bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setAccessibleName(title);
        bar->setMinimumWidth(50 * fontMetrics().averageCharWidth());
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(makeLabel(title));
        layout->addWidget(bar);
    }

    /// Closing it would let input through while the caller still waits.
    void reject() override {}
};

} // namespace

void waitUntilDone(BackgroundTask &task, QWidget *window)
{
    // Not a QEventLoop, which would return early if the program were asked to quit.
    QTimer quiet;
    quiet.setSingleShot(true);
    quiet.start(unnoticed);
    while (task.isRunning() && quiet.isActive())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
    if (!task.isRunning())
        return;
    WaitDialog dialog(task.title(), window);
    dialog.show();
    while (task.isRunning())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace corehour
