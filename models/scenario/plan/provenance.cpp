#include "models/scenario/plan/provenance.h"

#include "models/core/field_path.h"

namespace corehour {

const Source *sourceOf(const Plan &plan, std::string_view optionId, std::string_view path)
{
    const Option *option = findById(plan.options, optionId);
    static const Source fromVendor{Basis::Quoted};
    if (option && option->isBid && std::ranges::count(option->changes, path, &Change::path) > 0)
        return &fromVendor;
    if (option && !addsItemAt(*option, path) && std::ranges::count(option->changes, path, &Change::path) > 0)
        return nullptr;
    const auto source = std::ranges::find_if(
        plan.sources, [path](const Source &candidate) { return std::ranges::count(candidate.paths, path) > 0; });
    return source == plan.sources.end() ? nullptr : &*source;
}

void forgetSources(Plan &plan, std::string_view path)
{
    for (Source &source : plan.sources)
        std::erase_if(source.paths, [path](const std::string &marked) { return isWithin(marked, path); });
    std::erase_if(plan.sources, [](const Source &source) { return source.paths.empty(); });
}

std::string basisName(Basis basis)
{
    switch (basis) {
    case Basis::Measured:
        return userText("measured");
    case Basis::Quoted:
        return userText("quoted");
    case Basis::Inferred:
        return userText("inferred");
    case Basis::Assumed:
        break;
    }
    return userText("assumed");
}

} // namespace corehour
