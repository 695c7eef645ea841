#include "widgets/window/report_exporter.h"

#include "models/project/qt_text.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/report/report.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QMainWindow>
#include <QPushButton>
#include <QStatusBar>
#include <QUrl>

namespace corehour {
namespace {

/// Lives for as long as the document's task works for it.
class ReportExporter : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(ReportExporter)

public:
    ReportExporter(Document &document, QString path, QMainWindow &window)
        : QObject(&document)
        , m_document(document)
        , m_path(std::move(path))
        , m_window(window)
    {
    }

    void start()
    {
        // Queued, as the task also stops for a moment between the replay, the replicas and the writing.
        connect(m_document.task(), &BackgroundTask::runningChanged, this, &ReportExporter::endIfIdle,
                Qt::QueuedConnection);
        connect(m_document.task(), &BackgroundTask::runningChanged, this, [this] { m_written.reset(); });
        connect(&m_document, &Document::designChanged, this, &ReportExporter::followEdit);
        connect(&m_document, &Document::runFinished, this, &ReportExporter::write);
        if (!m_document.isFullyRun()) {
            m_waitingNote = tr("The report will be written when the simulation ends.");
            m_window.statusBar()->showMessage(m_waitingNote);
        }
        m_document.run();
    }

private:
    void write()
    {
        if (!m_document.isFullyRun()) {
            refuse(tr("The plan changed meanwhile, and its results would be out of date. Export it again."));
            return;
        }
        const auto work = [results = m_document.results(), path = m_path](const Progress &progress) {
            return layOutReport(*results, {}, progress).and_then([&](const PrintedReport &report) {
                return writePdf(report, path, progress.stop);
            });
        };
        m_document.task()->start(tr("Writing the report"), work, [this](const Status &written) {
            if (written)
                offerToOpen();
            else
                refuse(toQString(written.error().message()));
        });
        m_written = m_document.project();
    }

    void followEdit()
    {
        const Project &now = m_document.project();
        if (m_written && (m_written->plan != now.plan || m_written->workload.hash != now.workload.hash)) {
            m_document.task()->cancel();
            write();
        }
    }

    void endIfIdle()
    {
        if (m_document.task()->isRunning())
            return;
        if (m_window.statusBar()->currentMessage() == m_waitingNote)
            m_window.statusBar()->clearMessage();
        m_document.disconnect(this);
        deleteLater();
    }

    void refuse(const QString &why) { showError(&m_window, tr("The report was not exported."), why); }

    void offerToOpen()
    {
        constexpr int shownForMs = 60'000;
        QStatusBar *bar = m_window.statusBar();
        bar->clearMessage();
        bar->showMessage(tr("The report is in %1").arg(QDir::toNativeSeparators(m_path)), shownForMs);
        auto *open = new QPushButton(tr("Open the report"));
        bar->addPermanentWidget(open);
        connect(open, &QPushButton::clicked, open,
                [url = QUrl::fromLocalFile(m_path)] { QDesktopServices::openUrl(url); });
        connect(bar, &QStatusBar::messageChanged, open, &QObject::deleteLater);
    }

    Document &m_document;
    QString m_path;
    QMainWindow &m_window;
    QString m_waitingNote;
    /// Set only while the task writes its report.
    std::optional<Project> m_written;
};

} // namespace

void exportReportOf(Document &document, const QString &path, QMainWindow &window)
{
    (new ReportExporter(document, path, window))->start();
}

} // namespace corehour
