#include "widgets/pages/section_tabs.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/section_view.h"

#include <QScrollArea>

namespace corehour {
namespace {

SectionIds idsOfParts(const std::vector<OutlinePart> &parts)
{
    SectionIds ids;
    for (const OutlinePart &part : parts)
        ids.insert(ids.end(), part.sections.begin(), part.sections.end());
    return ids;
}

QList<LazyTabs::Tab> shareAmongTabs(const std::vector<OutlinePart> &parts, const std::vector<Section> &all)
{
    QList<LazyTabs::Tab> tabs;
    for (const OutlinePart &part : parts) {
        std::vector<Section> own;
        for (const SectionId id : part.sections)
            own.push_back(*std::ranges::find(all, id, &Section::id));
        if (!std::ranges::all_of(own, [](const Section &section) { return section.blocks.empty(); }))
            tabs.append({toQString(part.title), [own] { return makeScrolling(makeSectionView(own)); }});
    }
    return tabs;
}

} // namespace

Result<QList<LazyTabs::Tab>> tabsOf(const std::vector<OutlinePart> &parts, const Results &results, SectionOrder order,
                                    const Progress &progress)
{
    order.ids = idsOfParts(parts);
    return sectionsFor(results, order, progress).map(std::bind_front(shareAmongTabs, parts));
}

Result<QList<LazyTabs::Tab>> earlyTabsOf(const std::vector<OutlinePart> &parts, const Results &results,
                                         const Progress &progress)
{
    const SectionIds ids = idsOfParts(parts);
    std::set<Extra> extras = extrasFor(ids);
    extras.erase(Extra::Backtest);
    return withExtras(results, {extras, 0}, progress).map([&](const Results &early) {
        std::vector<Section> sections = sectionsOf(ids, {early});
        if (const auto trust = std::ranges::find(sections, SectionId::Trust, &Section::id); trust != sections.end()) {
            trust->blocks = {Text::heading(userText("How far to trust this")),
                             Text::note(userText("The replay is being held against the record…"))};
        }
        return shareAmongTabs(parts, sections);
    });
}

} // namespace corehour
