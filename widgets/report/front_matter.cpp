#include "widgets/report/front_matter.h"

#include "models/project/qt_text.h"
#include "models/sections/words/wording.h"
#include "widgets/report/logo.h"

#include <QCoreApplication>
#include <QDate>
#include <QFontMetricsF>
#include <QLocale>

namespace corehour {
namespace {

using Kind = ContentsEntry::Kind;

struct FrontMatter {
    Q_DECLARE_TR_FUNCTIONS(FrontMatter)
};

void addEntry(PageFlow &flow, const ContentsEntry &entry, std::size_t pageNumber)
{
    constexpr double numberWidth = 40;
    const bool isChapter = entry.kind == Kind::Chapter;
    const TextStyle minorStyle = entry.kind == Kind::Section ? TextStyle::Body : TextStyle::Cell;
    const TextStyle style = isChapter ? TextStyle::Heading : minorStyle;
    const TextBlock title(entry.title, style, flow.width() - 2 * numberWidth);
    const double gap = isChapter ? 7 : 1;
    flow.makeRoom(gap + title.height());
    const double top = flow.take(gap + title.height()) + gap;
    flow.put(TextBlock(entry.number, style, numberWidth), {0, top});
    flow.put(title, {numberWidth, top});
    const TextBlock page(QString::number(pageNumber), style, flow.width(), Qt::AlignRight);
    const double lastLine = top + title.height() - title.lineHeight();
    flow.put(page, {0, lastLine});

    flow.link({{0, top, flow.width(), title.height()}, pageNumber - 1});
    const double leaderStart = numberWidth + title.lines.back().width + 6;
    const double baseline = lastLine + title.lines.back().start.y();
    flow.put(
        PrintedPage::Fill{{leaderStart, baseline, flow.width() - page.width() - 6 - leaderStart, 0.5}, ruleColour});
}

std::vector<PrintedPage> contentsPages(const std::vector<ContentsEntry> &entries, const QPageSize &paper,
                                       const std::function<std::size_t(std::size_t page)> &numberOf)
{
    PageFlow flow(paper);
    const auto addList = [&](PageFlow &page, bool ofFigures) {
        for (const ContentsEntry &entry : entries) {
            if ((entry.kind == Kind::Figure) == ofFigures)
                addEntry(page, entry, numberOf(entry.page));
        }
    };
    flow.addHeading(FrontMatter::tr("Contents"), TextStyle::Chapter);
    addList(flow, false);
    flow.take(10);
    flow.addTogether([&](PageFlow &page) {
        page.addHeading(FrontMatter::tr("Figures"), TextStyle::Section);
        addList(page, true);
    });
    return flow.pages();
}

void addFooters(PrintedReport &report)
{
    const QSizeF area = sizeOf(report.paper).shrunkBy(pageMargins);
    const QPointF start(0, area.height() + 36);
    const QFontMetricsF metrics(fontOf(TextStyle::Note));
    const QString title = metrics.elidedText(report.title.simplified(), Qt::ElideRight, 0.7 * area.width());
    for (std::size_t index = 0; index < report.pages.size(); ++index) {
        const QString place =
            FrontMatter::tr("Page %1 of %2").arg(QString::number(index + 1), QString::number(report.pages.size()));
        report.pages[index].footer = {
            {title, TextStyle::Note, start},
            {place, TextStyle::Note, start + QPointF(area.width() - metrics.horizontalAdvance(place), 0)}};
    }
}

} // namespace

QString titleOf(const ReportContent &content)
{
    const std::string &given = content.comparison.study().title;
    return given.empty() ? FrontMatter::tr("Cluster plan") : toQString(given);
}

void addTitle(PageFlow &flow, const ReportContent &content)
{
    constexpr QSizeF logoBox(150, 60);
    constexpr std::size_t longestText = 600;
    const ReportSettings &settings = content.settings();
    const QImage logo = logoImage(content.logo);
    const QSizeF logoSize = logo.isNull() ? QSizeF(0, 0) : QSizeF(logo.size()).scaled(logoBox, Qt::KeepAspectRatio);
    const double room = flow.width() - logoSize.width() - 12;
    if (!logo.isNull())
        flow.put(PrintedPage::Image{logo, {QPointF(flow.width() - logoSize.width(), 0), logoSize}});

    //: How the report's date is written: d is the day, MMMM the month's name, and yyyy the year.
    const QString date = QLocale().toString(QDate::currentDate(), FrontMatter::tr("d MMMM yyyy"));
    QStringList byline{toQString(settings.institution),
                       settings.author.empty() ? QString()
                                               : FrontMatter::tr("Prepared by %1").arg(toQString(settings.author)),
                       date, FrontMatter::tr("Made with Corehour %1").arg(QCoreApplication::applicationVersion())};
    byline.removeAll(QString());
    double height = 0;
    for (const auto &[text, style] : {std::pair(titleOf(content), TextStyle::Title),
                                      {byline.join(QStringLiteral(" · ")), TextStyle::Note},
                                      {toQString(content.comparison.study().summary), TextStyle::Note}}) {
        const TextBlock block(toQString(cutTo(longestText, text.toStdString())), style, room);
        flow.put(block, {0, std::exchange(height, height + (text.isEmpty() ? 0 : block.height()))});
    }
    flow.take(std::max(height, logoSize.height()));
}

PrintedReport bindPages(const PageFlow &flow, std::size_t firstAfterContents, const QString &title,
                        const QPageSize &paper)
{
    // How long the contents are does not depend on the numbers in them.
    const std::size_t length = contentsPages(flow.contents(), paper, [](std::size_t page) { return page + 1; }).size();
    const auto numberOf = [&](std::size_t page) { return 1 + page + (page < firstAfterContents ? 0 : length); };
    const std::vector<PrintedPage> contents = contentsPages(flow.contents(), paper, numberOf);

    PrintedReport report{title, paper, flow.pages()};
    // The flow may have turned to a page and then had nothing for it.
    std::erase_if(report.pages, [](const PrintedPage &page) { return page.marks.empty(); });
    report.pages.insert(report.pages.begin() + static_cast<std::ptrdiff_t>(firstAfterContents), contents.begin(),
                        contents.end());
    for (const ContentsEntry &entry : flow.contents()) {
        if (entry.kind != Kind::Figure)
            report.bookmarks.push_back(
                {entry.number + ' ' + entry.title, numberOf(entry.page) - 1, entry.kind == Kind::Chapter});
    }
    addFooters(report);
    return report;
}

} // namespace corehour
