#include "models/formats/quotes/quoted_speed.h"

#include "models/core/rounding.h"
#include "models/core/strings.h"
#include "models/scenario/hardware/node_speed.h"
#include "models/scenario/hardware/totals.h"

#include <cmath>

namespace corehour {
namespace {

/// More than any benchmark is good for.
constexpr int speedDigits = 4;

/// The one that the quote names, else the only type with nodes that has such a result.
Result<const NodeType *> referenceOf(const Quote &quote, const std::string &classId, std::span<const Quote> all,
                                     const Scenario &scenario)
{
    if (!quote.against.empty()) {
        if (const NodeType *named = findNodeType(scenario, quote.against))
            return named;
        return fail(userText("There is no node type “{}” to hold the benchmarks against.", quote.against));
    }
    std::vector<const NodeType *> candidates;
    for (const Quote &other : all) {
        const NodeType *type = findNodeType(scenario, other.name);
        const bool isNamed = type && std::ranges::any_of(all, [&](const Quote &each) {
                                 return findNodeType(scenario, each.against) == type;
                             });
        if (isNamed && &other == &quote)
            return type;
        if (type && other.results.contains(classId) && nodesOfType(scenario, type->id) > 0)
            candidates.push_back(type);
    }
    if (candidates.size() != 1)
        return fail(userText("Name the node type that the benchmarks are held against, as in a column “Against”."));
    return candidates.front();
}

/// How many times as fast as the reference the quoted node, or one core or GPU of it, ran the benchmark.
Result<double> gainOf(const BenchmarkResult &result, const std::string &classId, const NodeType &reference,
                      std::span<const Quote> all, const Scenario &scenario)
{
    for (const Quote &other : all) {
        if (findNodeType(scenario, other.name) == &reference && other.results.contains(classId)) {
            const double base = other.results.at(classId).value;
            return result.isTime ? base / result.value : result.value / base;
        }
    }
    if (result.isTime)
        return fail(userText("A time needs that of “{}” too, as one more quote of that name.", nameOf(reference)));
    return result.value;
}

/// The reference's GPUs or cores for each of the type's.
Result<double> unitRatio(const JobClass &jobClass, const NodeType &type, const NodeType &reference)
{
    const bool bothHaveGpus = !type.gpus.empty() && !reference.gpus.empty();
    if (bothHaveGpus && jobClass.gpus != GpuUse::Without)
        return static_cast<double>(reference.gpuCount()) / type.gpuCount();
    if (jobClass.gpus == GpuUse::With)
        return fail(userText("The jobs of “{}” use GPUs, so both “{}” and “{}” must have some.", nameOf(jobClass),
                             nameOf(type), nameOf(reference)));
    return static_cast<double>(reference.cores) / type.cores;
}

} // namespace

const NodeType *findNodeType(const Scenario &scenario, std::string_view idOrName)
{
    for (const auto member : {&NodeType::name, &NodeType::id}) {
        for (const NodeType &type : scenario.nodeTypes) {
            if (!idOrName.empty() && equalsIgnoringCase(type.*member, idOrName))
                return &type;
        }
    }
    return nullptr;
}

Result<std::map<std::string, double>> speedsOf(const Quote &quote, std::span<const Quote> all, const Scenario &scenario)
{
    const NodeType &type = *findNodeType(scenario, quote.name);
    std::map<std::string, double> speeds;
    for (const auto &[classId, result] : quote.results) {
        const JobClass *jobClass = findById(scenario.jobClasses, classId);
        const auto reference = referenceOf(quote, classId, all, scenario);
        if (!reference)
            return failureOf(reference);
        if (*reference == &type || !jobClass)
            continue;
        const auto gain = gainOf(result, classId, **reference, all, scenario);
        const auto units = result.isPerUnit ? 1.0 : unitRatio(*jobClass, type, **reference);
        if (!gain || !units)
            return failureOf(gain ? units : gain);
        speeds[classId] = roundedToDigits(*gain * *units * speedFor(**reference, classId), speedDigits);
    }
    return speeds;
}

} // namespace corehour
