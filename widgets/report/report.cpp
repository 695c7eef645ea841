#include "widgets/report/report.h"

#include "models/formats/text/whole_file.h"
#include "models/project/project_file.h"
#include "widgets/report/chapter_printer.h"
#include "widgets/report/front_matter.h"
#include "widgets/report/logo.h"
#include "widgets/report/pdf_navigation.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <array>
#include <future>

namespace corehour {
namespace {

QPageSize pageSizeOf(Paper paper)
{
    constexpr std::array usingLetter{QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,
                                     QLocale::Chile,        QLocale::Philippines, QLocale::Colombia};
    const bool isLetter = paper == Paper::Local ? std::ranges::count(usingLetter, QLocale::system().territory()) > 0
                                                : paper == Paper::Letter;
    return {isLetter ? QPageSize::Letter : QPageSize::A4};
}

/// Gives up on a stop, since the window's thread may then be waiting for this one.
Status recordOnWindowThread(PrintedPage::Plot &plot, const std::stop_token &stop)
{
    const auto recording = std::make_shared<std::packaged_task<QPicture()>>(
        [chart = plot.chart, area = plot.area] { return recordPlot(chart, area); });
    std::future<QPicture> strokes = recording->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [recording] { (*recording)(); });
    while (strokes.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        if (stop.stop_requested())
            return cancelled();
    }
    plot.strokes = strokes.get();
    return stop.stop_requested() ? Status(cancelled()) : Status();
}

QByteArray pdfOf(const PrintedReport &report, const std::stop_token &stop)
{
    QBuffer bytes;
    QPdfWriter writer(&bytes);
    writer.setResolution(96);
    writer.setPageLayout({report.paper, QPageLayout::Portrait, {}});
    writer.setTitle(report.title);
    writer.setCreator(QStringLiteral("Corehour"));
    bytes.open(QIODevice::WriteOnly);
    QPainter painter(&writer);
    for (std::size_t index = 0; index < report.pages.size() && !stop.stop_requested(); ++index) {
        if (index > 0)
            writer.newPage();
        paintPage(painter, report.pages[index]);
    }
    painter.end();
    return bytes.data();
}

} // namespace

Result<PrintedReport> layOutReport(const Results &results, std::optional<Paper> paperChoice, const Progress &progress)
{
    const std::stop_token &stop = progress.stop;
    const Plan &plan = results.project.plan;
    if (QFontDatabase::families().isEmpty())
        return fail(userText("No font is installed, so the report would have no text. Install DejaVu Sans."));
    if (!plan.logo.empty() && logoImage(plan.logo).isNull())
        return fail(userText("The logo in this project is damaged. Choose it again, or remove it."));

    const auto made = reportContentOf(results, progress);
    if (!made)
        return failureOf(made);
    const ReportContent &content = *made;
    const QPageSize paper = pageSizeOf(paperChoice.value_or(plan.baseline.report.paper));
    PageFlow flow(paper);
    const std::size_t firstAfterContents = addChapters(flow, content);
    PrintedReport report = bindPages(flow, firstAfterContents, titleOf(content), paper);
    for (PrintedPage &page : report.pages) {
        for (PrintedPage::Mark &mark : page.marks) {
            if (auto *plot = std::get_if<PrintedPage::Plot>(&mark); plot && !recordOnWindowThread(*plot, stop))
                return cancelled();
        }
    }
    return report;
}

Status writePdf(const PrintedReport &report, const QString &path, const std::stop_token &stop)
{
    if (isProjectFile(path))
        return fail(userText("This is a Corehour project, which the report would destroy. Choose another file."),
                    path.toStdString());
    const QByteArray plain = pdfOf(report, stop);
    if (stop.stop_requested())
        return cancelled();
    return withNavigation(plain, report).and_then([&path](const std::string &pdf) {
        return writeWholeFile(path.toStdString(), pdf);
    });
}

} // namespace corehour
