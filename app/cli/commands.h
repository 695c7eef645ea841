#pragma once

#include "app/cli/command.h"

namespace corehour::cli {

/// Every command, in the order of the help.
std::vector<CommandGroup> commandGroups();

Command addOptionCommand();
Command approveCommand();
Command backtestCommand();
Command batchCommand();
Command bidsCommand();
Command calibrateCommand();
Command catalogueCommand();
Command compareCommand();
Command costCommand();
Command detailsCommand();
Command editCommand();
Command exportCommand();
Command exportSlurmCommand();
Command fabricCommand();
Command fieldsCommand();
Command fixesCommand();
Command followUpCommand();
Command gatherScriptCommand();
Command generateCommand();
Command importCommand();
Command inspectCommand();
Command logoCommand();
Command manCommand();
Command mergeCommand();
Command newCommand();
Command planCommand();
Command quotesCommand();
Command removeOptionCommand();
Command reportCommand();
Command roomCommand();
Command searchCommand();
Command showCommand();
Command simulateCommand();
Command storageCommand();
Command sweepCommand();
Command taskCommand();
Command templatesCommand();
Command tenderCommand();
Command tornadoCommand();

} // namespace corehour::cli
