#include "app/cli/commands.h"
#include "app/terminal/output.h"
#include "models/formats/site/gathering.h"

#include <cstdio>

namespace corehour::cli {
namespace {

Status giveScript(const std::string &output)
{
    if (!output.empty())
        return checkIsNotAnInput(output, {}).and_then([&output] { return saveGatheringScript(output); });
    std::fputs(gatheringScript().c_str(), stdout);
    return {};
}

} // namespace

Command gatherScriptCommand()
{
    const auto output = std::make_shared<std::string>();
    return {.name = "gather-script",
            .summary = "Print the script that gathers a Slurm site's files into one archive",
            .examples = {"--output corehour-gather.sh"},
            .arguments = {{"--output", "FILE", "Save it here instead", output.get()}},
            .run = [output] { return giveScript(*output); }};
}

} // namespace corehour::cli
