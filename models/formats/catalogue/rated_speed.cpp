#include "models/formats/catalogue/rated_speed.h"

#include "models/core/strings.h"
#include "models/formats/catalogue/catalogue.h"
#include "models/scenario/plan/provenance.h"

namespace corehour {
namespace {

/// Vendors write “2x AMD EPYC 9655” or “E5-2680v4”.
bool namesProcessor(const std::string &text, const std::string &model)
{
    const auto squeezed = [](std::string words) {
        std::erase_if(words, [](char c) { return c == ' ' || c == '-'; });
        return lowerCased(words);
    };
    const std::string name = squeezed(model.substr(model.find(' ') + 1));
    const std::string whole = squeezed(text);
    const std::size_t at = whole.find(name);
    return at != std::string::npos && whole.substr(at + name.size(), 1) != "v";
}

} // namespace

bool isOfModel(const Gpu &gpu, const Gpu &model)
{
    std::string name = lowerCased(gpu.name);
    std::ranges::replace_if(name, [](char c) { return c == '-' || c == ' '; }, '_');
    return equalsIgnoringCase(gpu.name, model.name) || std::ranges::count(split(name, '_'), lowerCased(model.name)) > 0;
}

std::optional<double> ratedSpeedOf(const NodeType &type, bool ofGpu)
{
    static const Catalogue builtIn = loadCatalogue({});
    std::optional<double> slowest;
    for (const CatalogueEntry &entry : builtIn.entries) {
        if (entry.kind != (ofGpu ? EntryKind::Gpu : EntryKind::Cpu)
            || !sourceOf(*entry.plan, baselineId, entry.path + ".speed"))
            continue;
        const NodeType &known = entry.nodeType();
        if (ofGpu ? type.gpus.size() == 1 && isOfModel(type.gpus.front(), known.gpus.front())
                  : namesProcessor(type.cpu, known.cpu))
            slowest = std::min(slowest.value_or(known.speed), known.speed);
    }
    // A type that counts threads has two for each rated core.
    return slowest && !ofGpu ? std::optional(*slowest / type.threadsPerCore) : slowest;
}

} // namespace corehour
