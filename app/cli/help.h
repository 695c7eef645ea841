#pragma once

#include "app/cli/command.h"

#include <span>

namespace corehour::cli {

constexpr std::string_view programName = "corehour-cli";
constexpr std::string_view programSummary = "plan an HPC cluster: design, replay, compare and report";

/// As "--output FILE".
std::string spellingOf(const Argument &argument);
bool mayRepeat(const Argument &argument);
/// Its help, with its range and default.
std::string explanationOf(const Argument &argument);
/// As "report PROJECT --output FILE [OPTION...]".
std::string usageOf(const Command &command);

void printOverview(std::span<const CommandGroup> groups);
void printHelp(const Command &command);

} // namespace corehour::cli
