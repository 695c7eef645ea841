#include "widgets/pages/section_tabs.h"

#include "models/project/qt_text.h"
#include "widgets/forms/fold.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/section_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace corehour {
namespace {

/// None if they all have nothing to say.
std::vector<Section> sectionsAmong(const std::vector<Section> &all, const SectionIds &ids)
{
    std::vector<Section> own;
    for (const SectionId id : ids)
        own.push_back(*std::ranges::find(all, id, &Section::id));
    return std::ranges::all_of(own, [](const Section &section) { return section.blocks.empty(); })
               ? std::vector<Section>()
               : own;
}

QWidget *makeTabOf(const OutlinePart &part, const std::vector<Section> &all, const std::shared_ptr<OpenFolds> &open)
{
    auto *tab = new QWidget;
    auto *column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->setSpacing(0);
    if (const std::vector<Section> shown = sectionsAmong(all, part.sections); !shown.empty())
        column->addWidget(makeSectionView(shown));
    for (const OutlinePart::Fold &folded : part.folds) {
        const std::vector<Section> own = sectionsAmong(all, folded.sections);
        if (own.empty())
            continue;
        auto *fold = new Fold(toQString(folded.title), [own] { return makeSectionView(own); });
        column->addWidget(fold);
        fold->setOpen(open->contains(folded.title));
        QObject::connect(fold, &Fold::toggled, fold, [open, title = folded.title](bool isOpen) {
            if (isOpen)
                open->insert(title);
            else
                open->erase(title);
        });
    }
    column->addStretch(1);
    return makeScrolling(tab);
}

} // namespace

Result<QList<LazyTabs::Tab>> tabsOf(const std::vector<OutlinePart> &parts, const Results &results, SectionOrder order,
                                    const Progress &progress, const std::shared_ptr<OpenFolds> &open)
{
    for (const OutlinePart &part : parts)
        std::ranges::copy(part.allSections(), std::back_inserter(order.ids));
    return sectionsFor(results, order, progress).map([&](const std::vector<Section> &all) {
        QList<LazyTabs::Tab> tabs;
        for (const OutlinePart &part : parts) {
            if (std::vector<Section> own = sectionsAmong(all, part.allSections()); !own.empty())
                tabs.append(
                    {toQString(part.title), [part, own = std::move(own), open] { return makeTabOf(part, own, open); }});
        }
        return tabs;
    });
}

} // namespace corehour
