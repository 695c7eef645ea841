#include "widgets/report/chapter_printer.h"

#include "models/project/qt_text.h"
#include "widgets/diagram/cluster_picture.h"
#include "widgets/diagram/rack_picture.h"
#include "widgets/report/front_matter.h"
#include "widgets/report/table_printer.h"

namespace corehour {
namespace {

/// Puts blocks onto a flow, or onto a copy of it on which something is being tried.
struct BlockPrinter {
    PageFlow &flow;
    const Comparison &comparison;
    TextStyle headlineStyle = TextStyle::Heading;

    void operator()(const Table &table) const { addTable(flow, table); }
    void operator()(const Chart &chart) const { flow.addChart(chart); }

    void operator()(const KeyFigures &figures) const { flow.addKeyFigures(figures); }

    void operator()(const Text &text) const
    {
        const QStringList lines = toQStringList(text.lines);
        const QString all = lines.join('\n');
        switch (text.role) {
        case Text::Role::Headline:
            return flow.addHeading(all, headlineStyle);
        case Text::Role::Subtitle:
            return flow.addText(all, TextStyle::Heading);
        case Text::Role::Heading:
            return flow.addHeading(all);
        case Text::Role::Introduction:
            return flow.addIntroduction(all);
        case Text::Role::Body:
            return flow.addText(all);
        case Text::Role::Warning:
            return flow.addText(all, TextStyle::Warning);
        case Text::Role::Bullets:
            return flow.addBullets(lines);
        case Text::Role::Note:
            return flow.addText(all, TextStyle::Note);
        }
    }

    void operator()(const Illustration &illustration) const
    {
        const Outcome &outcome = comparison.options[illustration.design];
        if (illustration.kind == Illustration::Kind::Racks) {
            const RackCards racks = rackCardsOf(outcome.design.scenario);
            flow.addDiagram(toQString(illustration.title),
                            [&racks](double width) { return rackPicture(racks, width); });
            return;
        }
        const ClusterBoxes boxes =
            boxesOf({.scenario = outcome.design.scenario,
                     .baseline = illustration.design > 0 ? &comparison.baseline().design.scenario : nullptr,
                     .metrics = &outcome.metrics,
                     .shading = Shading::Utilisation});
        flow.addDiagram(toQString(illustration.title), [&boxes](double width) { return clusterPicture(boxes, width); });
    }

    void print(const Section &section) const
    {
        if (!section.title.empty())
            flow.addSection(toQString(section.title));
        for (const Block &block : section.blocks)
            std::visit(*this, block);
    }
};

void addNotes(PageFlow &flow, const ReportContent &content, Chapter chapter)
{
    for (const ReportNote &note : content.settings().notes) {
        if (note.chapter == chapter && !note.text.empty())
            flow.addAside(toQString(note.name), toQString(note.text));
    }
}

void addOpening(PageFlow &flow, const ReportContent &content)
{
    const ReportContent::Part &opening = content.chapters.front();
    flow.addOnOnePage([&](PageFlow &page) {
        addTitle(page, content);
        page.addChapter(toQString(opening.title));
        for (Section section : opening.sections) {
            page.addChartsSideBySide(section.all<Chart>());
            std::erase_if(section.blocks, [](const Block &block) { return std::holds_alternative<Chart>(block); });
            BlockPrinter{page, content.comparison, TextStyle::Headline}.print(section);
        }
    });
    addNotes(flow, content, opening.chapter);
}

} // namespace

std::size_t addChapters(PageFlow &flow, const ReportContent &content)
{
    addOpening(flow, content);
    const std::size_t firstAfterOpening = flow.pages().size();
    flow.turnPage();
    for (const ReportContent::Part &part : std::span(content.chapters).subspan(1)) {
        if (part.chapter == Chapter::Appendix)
            flow.addAppendix(toQString(part.title));
        else
            flow.addChapter(toQString(part.title));
        addNotes(flow, content, part.chapter);
        for (const Section &section : part.sections)
            BlockPrinter{flow, content.comparison}.print(section);
    }
    return firstAfterOpening;
}

} // namespace corehour
