#include "widgets/pages/section_tabs.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/section_view.h"

#include <QScrollArea>

namespace corehour {

Result<QList<LazyTabs::Tab>> tabsOf(const std::vector<OutlinePart> &parts, const Results &results, SectionOrder order,
                                    const Progress &progress)
{
    for (const OutlinePart &part : parts)
        order.ids.insert(order.ids.end(), part.sections.begin(), part.sections.end());
    return sectionsFor(results, order, progress).map([&parts](const std::vector<Section> &all) {
        QList<LazyTabs::Tab> tabs;
        for (const OutlinePart &part : parts) {
            std::vector<Section> own;
            for (const SectionId id : part.sections)
                own.push_back(*std::ranges::find(all, id, &Section::id));
            if (!std::ranges::all_of(own, [](const Section &section) { return section.blocks.empty(); }))
                tabs.append({toQString(part.title), [own] { return makeScrolling(makeSectionView(own)); }});
        }
        return tabs;
    });
}

} // namespace corehour
