#include "models/formats/cluster/limit_import.h"

#include "models/core/strings.h"

namespace corehour::cluster {
namespace {

/// Resources that are not among those named are listed as left out. A limit on one model of GPU is not a limit on all.
std::optional<Tres> readTres(Fields &fields, const std::string &key, std::string_view resources)
{
    const auto text = fields.text(key);
    if (!text)
        return std::nullopt;
    Names modelled;
    for (const std::string &item : splitList(*text)) {
        const std::string name = lowerCased(item.substr(0, item.find('=')));
        if (isOneOf(name, resources) || name.size() == item.size())
            modelled.push_back(item);
        else if (!item.ends_with("=-1"))
            fields.omit(fmt::format("{}={}", key, name));
    }
    auto tres = parseTres(joined(modelled, ","));
    if (!tres)
        fields.refuse(key, userText("a list such as cpu=64,mem=256G,gres/gpu=2"));
    return tres;
}

template <typename Limit>
void readResources(Fields &fields, std::string_view prefix, std::string_view suffix, Limit &limit)
{
    const auto keyFor = [=](std::string_view resource) { return fmt::format("{}{}{}", prefix, resource, suffix); };
    if (const auto tres = readTres(fields, keyFor("TRES"), "cpu mem node gres/gpu")) {
        limit.cores = tres->cpus;
        limit.memoryMib = tres->memoryMib;
        limit.gpus = tres->gpus;
        limit.nodes = tres->nodes;
    }
    // As they were spelled before there were TRES.
    fields.read(keyFor("CPUs"), limit.cores);
    fields.read(keyFor("Nodes"), limit.nodes);
    fields.read(keyFor("Mem"), limit.memoryMib, Unit::Memory);
    fields.read(keyFor("Memory"), limit.memoryMib, Unit::Memory);
}

} // namespace

void readLimit(Fields &fields, JobLimit &limit)
{
    fields.read("MaxWall", limit.wallTime, Unit::TimeLimit);
    readResources(fields, "Max", "", limit);
}

void readLimit(Fields &fields, std::string_view prefix, std::string_view suffix, UsageLimit &limit)
{
    const auto keyFor = [=](std::string_view what) { return fmt::format("{}{}{}", prefix, what, suffix); };
    fields.read(keyFor("Jobs"), limit.runningJobs);
    fields.read(keyFor("SubmitJobs"), limit.submittedJobs);
    fields.read(keyFor("JobsAccrue"), limit.accruingJobs);
    readResources(fields, prefix, suffix, limit);
    if (const auto minutes = readTres(fields, keyFor("TRESRunMins"), "cpu gres/gpu")) {
        limit.runningCoreMinutes = minutes->cpus;
        limit.runningGpuMinutes = minutes->gpus;
    }
    fields.read(keyFor("CPURunMins"), limit.runningCoreMinutes);
}

} // namespace corehour::cluster
