#include "models/formats/catalogue/item_copy.h"

#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/provenance.h"

#include <array>

namespace corehour {
namespace {

bool belongsToProject(std::string_view path, const Member &member)
{
    static constexpr std::array<std::string_view, 12> keys{"name",         "speed",  "benchmarks", "otherPorts",
                                                           "owned",        "usedTb", "usedOn",     "growth",
                                                           "keptPerDayTb", "quota",  "life",       "purge"};
    return !member.refersTo.empty() || std::ranges::count(keys, path.substr(0, path.find('.'))) > 0;
}

} // namespace

SourcedValues figuresOf(const Plan &plan, std::string_view optionId, std::string_view itemPath)
{
    const Scenario scenario = resolve(plan, optionId).scenario;
    const Location item = *locate(scenario, itemPath);
    Scenario blank;
    const RecordView defaults = RecordEditor(blank).append(*item.member, "blank");

    SourcedValues figures;
    forEachValue(item.record(), [&](const std::string &path, const Location &at) {
        const Source *source = sourceOf(plan, optionId, joinPath(itemPath, path));
        const auto usual = locate(defaults, path);
        if (belongsToProject(path, *at.member) || isEmpty(at.value())
            || (!source && usual && usual->value() == at.value()))
            return;
        figures.push_back({path, at.value()});
        if (source)
            figures.back().source = Source{source->basis, source->note};
    });
    return figures;
}

SourcedItem::SourcedItem(Plan &plan, std::string_view optionId, std::string_view path)
    : m_plan(plan)
    , m_optionId(optionId)
    , m_path(path)
{
}

Status SourcedItem::set(const SourcedValue &figure)
{
    const std::string path = joinPath(m_path, figure.path);
    const Change addition{ChangeKind::Add, std::string(parentPath(path))};
    Scenario scenario = resolve(m_plan, m_optionId).scenario;
    if (!locate(scenario, addition.path)) {
        if (Status added = apply(addition, option() ? scenario : m_plan.baseline); !added)
            return added;
        if (option())
            option()->changes.push_back(addition);
    }
    return setValue(m_plan, m_optionId, path, figure.value).map([&] {
        if (figure.source)
            noteSource(path, *figure.source);
    });
}

Status SourcedItem::setAll(const SourcedValues &figures)
{
    for (const SourcedValue &figure : figures) {
        if (Status done = set(figure); !done)
            return done;
    }
    return {};
}

/// A path has one source, which speaks of the baseline's value unless an option adds the item.
void SourcedItem::noteSource(const std::string &path, const Source &source)
{
    if (option() && !addsItemAt(*option(), path))
        return;
    const auto same = std::ranges::find_if(m_plan.sources, [&source](const Source &each) {
        return each.basis == source.basis && each.note == source.note;
    });
    (same == m_plan.sources.end() ? m_plan.sources.emplace_back(source) : *same).paths.push_back(path);
}

/// Null for the baseline.
Option *SourcedItem::option()
{
    const auto found = std::ranges::find(m_plan.options, m_optionId, &Option::id);
    return found == m_plan.options.end() ? nullptr : &*found;
}

} // namespace corehour
