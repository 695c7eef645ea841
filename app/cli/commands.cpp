#include "app/cli/commands.h"

namespace corehour::cli {

std::vector<CommandGroup> commandGroups()
{
    return {{"Projects",
             {newCommand(), templatesCommand(), gatherScriptCommand(), importCommand(), generateCommand(),
              showCommand(), planCommand()}},
            {"Designs",
             {editCommand(), addOptionCommand(), removeOptionCommand(), fieldsCommand(), catalogueCommand(),
              quotesCommand(), calibrateCommand()}},
            {"Answers without simulation",
             {costCommand(), roomCommand(), bidsCommand(), fabricCommand(), inspectCommand()}},
            {"Answers from a replay",
             {compareCommand(), detailsCommand(), storageCommand(), fixesCommand(), searchCommand(), tenderCommand(),
              sweepCommand(), tornadoCommand(), simulateCommand(), backtestCommand()}},
            {"After the decision", {approveCommand(), followUpCommand()}},
            {"Documents", {reportCommand(), logoCommand(), exportCommand(), exportSlurmCommand(), manCommand()}},
            {"Job arrays", {batchCommand(), taskCommand(), mergeCommand()}}};
}

} // namespace corehour::cli
