#pragma once

#include "app/cli/command.h"

namespace corehour::cli {

/// Fills in the command's arguments from the words that follow its name.
Status parseArguments(const Command &command, Names words);

} // namespace corehour::cli
