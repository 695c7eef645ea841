#include "models/formats/plan/built_in_plan.h"

#include "models/core/language.h"

namespace corehour {
namespace {

void translate(std::string &text)
{
    if (auto translated = currentLanguage().translate(text, std::nullopt))
        text = std::move(*translated);
}

template <typename... Lists>
void translateNames(Lists &...lists)
{
    const auto translateEach = [](auto &items) {
        for (auto &item : items)
            translate(item.name);
    };
    (translateEach(lists), ...);
}

} // namespace

Plan inCurrentLanguage(Plan builtIn)
{
    Scenario &site = builtIn.baseline;
    translate(builtIn.baselineName);
    translate(site.study.title);
    translate(site.study.summary);
    translateNames(builtIn.options, site.nodeTypes, site.groups, site.allocations, site.fabrics, site.storage,
                   site.serviceNodes, site.finance.expenses, site.fundingSources, site.jobClasses,
                   site.generator.classes, site.demand.planned);
    for (NodeType &type : site.nodeTypes)
        translate(type.cpu);
    for (StorageTier &tier : site.storage)
        translateNames(tier.purge);
    for (Source &source : builtIn.sources)
        translate(source.note);
    return builtIn;
}

} // namespace corehour
