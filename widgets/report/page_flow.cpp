#include "widgets/report/page_flow.h"

#include "models/project/qt_text.h"
#include "models/sections/words/wording.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace corehour {
namespace {

using Kind = ContentsEntry::Kind;

constexpr double paragraphGap = 7;
constexpr double figureGap = 12;
constexpr double headingGap = 4;
constexpr double indentation = 14;

QString asHeading(const QString &text)
{
    constexpr std::size_t longest = 240;
    return toQString(cutTo(longest, text.toStdString()));
}

double gapAbove(TextStyle style)
{
    if (style == TextStyle::Chapter)
        return 26;
    if (style == TextStyle::Body)
        return 0;
    return style == TextStyle::Section ? 11 : 3;
}

/// A chapter's heading has a rule under it.
double gapBelow(TextStyle style)
{
    if (style == TextStyle::Chapter)
        return 3.5 * headingGap;
    return style == TextStyle::Body ? paragraphGap : headingGap;
}

/// The entries of a kind, counted back from the end as far as one of the other kind.
QString nextNumber(const std::vector<ContentsEntry> &contents, Kind kind, std::optional<Kind> since = {})
{
    const auto start = std::ranges::find(contents.rbegin(), contents.rend(), since, &ContentsEntry::kind);
    return QString::number(1 + std::ranges::count(contents.rbegin(), start, kind, &ContentsEntry::kind));
}

} // namespace

PageFlow::PageFlow(const QPageSize &paper)
    : m_area(sizeOf(paper).shrunkBy(pageMargins))
{
}

void PageFlow::turnPage()
{
    if (m_y > 0)
        m_pages.emplace_back();
    m_y = 0;
}

bool PageFlow::makeRoom(double height)
{
    const bool startsChapter = !m_headings.empty() && m_headings.front().block.style == TextStyle::Chapter;
    const bool turns = m_y > 0 && roomLeft() < std::max(height, startsChapter ? pageHeight() / 6 : 0);
    if (turns) {
        // What is being added was measured for this scale.
        const double scale = m_pages.back().scale;
        turnPage();
        m_pages.back().scale = scale;
    }
    for (auto &[block, entry] : std::exchange(m_headings, {})) {
        take(m_y > 0 ? gapAbove(block.style) : 0);
        put(block, {0, take(block.height())});
        if (block.style == TextStyle::Chapter)
            put(PrintedPage::Fill{{0, m_y + headingGap, width(), 1}, accentColour});
        take(gapBelow(block.style));
        if (entry) {
            entry->page = m_pages.size() - 1;
            m_contents.push_back(*entry);
        }
    }
    return turns;
}

double PageFlow::take(double height)
{
    return std::exchange(m_y, m_y + height);
}

void PageFlow::put(PrintedPage::Mark mark)
{
    m_pages.back().marks.push_back(std::move(mark));
}

void PageFlow::put(const TextBlock &block, QPointF topLeft)
{
    for (const TextBlock::Line &line : block.lines) {
        put(PrintedPage::Text{line.text, block.style, topLeft + line.start});
        topLeft.ry() += block.lineHeight();
    }
}

void PageFlow::addOnOnePage(const std::function<void(PageFlow &)> &add)
{
    turnPage();
    PageFlow tried = *this;
    for (add(tried); tried.m_pages.size() > m_pages.size(); add(tried)) {
        m_pages.back().scale *= 0.96;
        tried = *this;
    }
    *this = std::move(tried);
}

bool PageFlow::addIfItFits(const std::function<void(PageFlow &)> &add)
{
    PageFlow tried = *this;
    add(tried);
    const bool fits = tried.m_pages.size() == m_pages.size();
    if (fits)
        *this = std::move(tried);
    return fits;
}

void PageFlow::addTogether(const std::function<void(PageFlow &)> &add)
{
    if (!addIfItFits(add)) {
        turnPage();
        add(*this);
    }
}

void PageFlow::addChapter(const QString &title)
{
    m_headings.clear();
    m_chapter = nextNumber(m_contents, Kind::Chapter);
    addNumbered({Kind::Chapter, m_chapter, title}, TextStyle::Chapter);
}

void PageFlow::addAppendix(const QString &title)
{
    m_headings.clear();
    m_chapter = QStringLiteral("A");
    addNumbered({Kind::Chapter, m_chapter, title}, TextStyle::Chapter);
}

void PageFlow::addSection(const QString &title)
{
    std::erase_if(m_headings, [](const Heading &heading) { return heading.block.style != TextStyle::Chapter; });
    const QString number = m_headings.empty() ? nextNumber(m_contents, Kind::Section, Kind::Chapter) : "1";
    addNumbered({Kind::Section, m_chapter + '.' + number, asHeading(title)}, TextStyle::Section);
}

void PageFlow::addHeading(const QString &text, TextStyle style)
{
    std::erase_if(m_headings, [style](const Heading &heading) { return heading.block.style == style; });
    m_headings.push_back({TextBlock(asHeading(text), style, width())});
}

void PageFlow::addIntroduction(const QString &text)
{
    if (!text.isEmpty())
        m_headings.push_back({TextBlock(text, TextStyle::Body, width())});
}

void PageFlow::addText(const QString &text, TextStyle style)
{
    if (text.isEmpty())
        return;
    addLines(TextBlock(text, style, width()), 0);
    take(paragraphGap);
}

void PageFlow::addBullets(const QStringList &items)
{
    for (const QString &item : items) {
        const TextBlock block(item, TextStyle::Body, width() - indentation);
        makeRoom(std::min(block.height(), pageHeight() / 4));
        put(TextBlock(QStringLiteral("•"), TextStyle::Body, indentation), {0, m_y});
        addLines(block, indentation);
        take(paragraphGap / 2);
    }
    take(items.isEmpty() ? 0 : paragraphGap / 2);
}

void PageFlow::addAside(const QString &heading, const QString &text)
{
    const TextBlock title(asHeading(heading), TextStyle::Heading, width() - indentation);
    const TextBlock body(text, TextStyle::Body, width() - indentation);
    makeRoom(title.height() + std::min(body.height(), pageHeight() / 4));
    if (!heading.isEmpty())
        addLines(title, indentation, true);
    addLines(body, indentation, true);
    take(figureGap);
}

void PageFlow::addChart(const Chart &chart)
{
    if (chart.series.isEmpty())
        return;
    addCaption(toQString(chart.title));
    const double usual = std::min(0.88 * chart.preferredHeight(), 0.75 * pageHeight());
    // A chart shrinks a little rather than leave a gap at the foot of the page.
    const double height = roomLeft() >= 0.75 * usual ? std::min(usual, roomLeft()) : usual;
    makeRoom(height);
    put(PrintedPage::Plot{chart, {0, take(height + figureGap), width(), height}});
}

void PageFlow::addChartsSideBySide(std::span<const Chart> charts)
{
    constexpr double height = 200;
    const std::size_t columns = std::min<std::size_t>(charts.size(), 2);
    double top = 0;
    for (std::size_t index = 0; index < charts.size(); ++index) {
        const double each = width() / static_cast<double>(columns);
        const TextBlock title(toQString(cutTo(45, charts[index].title)), TextStyle::BoldCell, width());
        if (index % columns == 0) {
            makeRoom(title.height() + height);
            top = take(title.height() + height + headingGap);
        }
        const double left = each * static_cast<double>(index % columns);
        put(title, {left, top});
        put(PrintedPage::Plot{charts[index], {left, top + title.height(), each, height}});
    }
}

void PageFlow::addKeyFigures(const KeyFigures &figures)
{
    constexpr double padding = 7;
    const double each = width() / static_cast<double>(figures.items.size());
    std::array<std::vector<TextBlock>, 3> rows;
    for (const KeyFigures::Item &item : figures.items) {
        rows[0].emplace_back(toQString(item.label), TextStyle::Note, each - padding);
        rows[1].emplace_back(toQString(item.figure), TextStyle::Figure, each - padding);
        if (rows[1].back().lines.size() > 1)
            rows[1].back() = TextBlock(toQString(item.figure), TextStyle::Heading, each - padding);
        rows[2].emplace_back(toQString(item.note), TextStyle::Note, each - padding);
    }
    const auto heightOf = [](const std::vector<TextBlock> &row) {
        return std::ranges::max(row, {}, &TextBlock::height).height();
    };
    const double height = heightOf(rows[0]) + heightOf(rows[1]) + heightOf(rows[2]) + 2 * padding;
    makeRoom(height);
    double top = take(height + figureGap);
    put(PrintedPage::Fill{{0, top, width(), height}, QColor(0xF3F5F7)});
    for (const std::vector<TextBlock> &row : rows) {
        for (std::size_t index = 0; index < row.size(); ++index)
            put(row[index], {padding + each * static_cast<double>(index), top + padding});
        top += heightOf(row);
    }
}

void PageFlow::addDiagram(const QString &title, const std::function<Picture(double width)> &layOut)
{
    const auto fitted = [&](double room) {
        PrintedPage::Diagram diagram;
        for (const double scale : {1.0, 0.9, 0.8, 0.72}) {
            diagram = {.picture = std::make_shared<const Picture>(layOut(width() / scale)), .scale = scale};
            if (scale * diagram.picture->size.height() <= room)
                break;
        }
        return diagram;
    };
    if (layOut(width()).isEmpty())
        return;
    addCaption(title);
    const double wholePage = pageHeight() - heightOfHeadings();
    PrintedPage::Diagram diagram = fitted(roomLeft());
    if (diagram.scale * diagram.picture->size.height() > roomLeft())
        diagram = fitted(wholePage);
    for (const PictureSlice slice : slicesOf(*diagram.picture, wholePage / diagram.scale)) {
        makeRoom(diagram.scale * slice.height());
        diagram.slice = slice;
        diagram.topLeft = {0, take(diagram.scale * slice.height())};
        put(diagram);
    }
    take(figureGap);
}

void PageFlow::addNumbered(ContentsEntry entry, TextStyle style)
{
    m_headings.push_back(
        {TextBlock(entry.number + QStringLiteral("   ") + entry.title, style, width()), std::move(entry)});
}

void PageFlow::addCaption(const QString &title)
{
    ContentsEntry entry{Kind::Figure, nextNumber(m_contents, Kind::Figure), asHeading(title)};
    const QString caption = QCoreApplication::translate("Report", "Figure %1. %2").arg(entry.number, entry.title);
    m_headings.push_back({TextBlock(caption, TextStyle::BoldCell, width()), std::move(entry)});
}

/// A block that is too long to keep whole goes on over the page, a line at a time.
void PageFlow::addLines(const TextBlock &block, double indent, bool hasBar)
{
    makeRoom(std::min(block.height(), pageHeight() / 4));
    for (const TextBlock::Line &line : block.lines) {
        makeRoom(block.lineHeight());
        const double top = take(block.lineHeight());
        if (hasBar)
            put(PrintedPage::Fill{{0, top, 3, block.lineHeight() + 0.5}, accentColour});
        put(PrintedPage::Text{line.text, block.style, QPointF(indent, top) + line.start});
    }
}

double PageFlow::heightOfHeadings() const
{
    double height = 0;
    for (const Heading &heading : m_headings)
        height += gapAbove(heading.block.style) + heading.block.height() + gapBelow(heading.block.style);
    return height;
}

} // namespace corehour
