#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "models/formats/site_files.h"

namespace corehour::cli {
namespace {

void addHistory(const Reconciliation &history, Facts &facts)
{
    facts.add("jobs", userText("Jobs"), history.jobs);
    facts.add("core_hours", userText("Core-hours"), history.usage.coreHours);
    facts.add("gpu_hours", userText("GPU-hours"), history.usage.gpuHours);
    if (history.meanWaitSeconds)
        facts.add("mean_wait_s", userText("Mean wait, s"), *history.meanWaitSeconds);
    if (history.maxMemoryMib)
        facts.add("max_memory_mib", userText("Largest memory request, MiB"), *history.maxMemoryMib);
}

} // namespace

Status inspectFiles(const InspectArguments &arguments)
{
    return readSiteFiles(arguments.files, arguments.history, terminalProgress())
        .map([&arguments](const SiteFiles &files) {
            Facts facts;
            if (files.history)
                addHistory(files.history->reconciliation, facts);
            facts.print(arguments.json);
        });
}

} // namespace corehour::cli
