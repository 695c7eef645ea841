#pragma once

#include "models/sections/section.h"
#include "widgets/report/printed_page.h"

#include <functional>

namespace corehour {

struct ContentsEntry {
    enum class Kind { Chapter, Section, Figure };

    Kind kind = Kind::Chapter;
    QString number;
    QString title;
    /// A place among the flow's pages.
    std::size_t page = 0;
};

/// Sets text and figures one under another, numbers them, and turns the page when it is full.
/// It is a value, so something can be tried on a copy.
class PageFlow
{
public:
    explicit PageFlow(const QPageSize &paper);

    double width() const { return m_area.width() / m_pages.back().scale; }
    double pageHeight() const { return m_area.height() / m_pages.back().scale; }
    const std::vector<PrintedPage> &pages() const { return m_pages; }
    const std::vector<ContentsEntry> &contents() const { return m_contents; }

    /// Does nothing on a page that is still empty.
    void turnPage();
    /// Turns the page unless this much fits under any headings that wait. Returns whether it did.
    bool makeRoom(double height);
    /// Returns the top of the space taken.
    double take(double height);
    void put(PrintedPage::Mark mark);
    void put(const TextBlock &block, QPointF topLeft);
    void link(const PrintedPage::Link &link) { m_pages.back().links.push_back(link); }

    /// Starts a page, and shrinks what `add` adds until it all fits there.
    void addOnOnePage(const std::function<void(PageFlow &)> &add);
    /// Adds nothing unless it all fits on this page. Returns whether it did.
    bool addIfItFits(const std::function<void(PageFlow &)> &add);
    /// Starts a page first, unless it all fits on this one.
    void addTogether(const std::function<void(PageFlow &)> &add);

    // A heading stays on the page of whatever follows it, and is dropped if nothing does.
    void addChapter(const QString &title);
    void addAppendix(const QString &title);
    void addSection(const QString &title);
    /// Has no number.
    void addHeading(const QString &text, TextStyle style = TextStyle::Heading);
    /// A few sentences, which like a heading are nothing without what follows.
    void addIntroduction(const QString &text);

    void addText(const QString &text, TextStyle style = TextStyle::Body);
    void addBullets(const QStringList &items);
    /// Set off by a bar at its side.
    void addAside(const QString &heading, const QString &text);
    /// These two get numbered captions, and are left out if they show nothing.
    void addChart(const Chart &chart);
    /// Small, and two to a row.
    void addChartsSideBySide(std::span<const Chart> charts);
    void addKeyFigures(const KeyFigures &figures);
    /// A diagram is laid out wider and printed smaller where that keeps it on one page.
    void addDiagram(const QString &title, const std::function<Picture(double width)> &layOut);

private:
    struct Heading {
        TextBlock block;
        std::optional<ContentsEntry> entry;
    };

    void addNumbered(ContentsEntry entry, TextStyle style);
    void addCaption(const QString &title);
    void addLines(const TextBlock &block, double indent, bool hasBar = false);
    double heightOfHeadings() const;
    double roomLeft() const { return pageHeight() - m_y - heightOfHeadings(); }

    QSizeF m_area;
    std::vector<PrintedPage> m_pages{1};
    double m_y = 0;
    std::vector<Heading> m_headings;
    std::vector<ContentsEntry> m_contents;
    QString m_chapter;
};

} // namespace corehour
