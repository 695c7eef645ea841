#pragma once

#include "app/cli/command.h"

#include <array>
#include <span>

namespace corehour::cli {

constexpr std::string_view programName = "corehour-cli";
constexpr std::string_view programSummary = "plan an HPC cluster: design, replay, compare and report";
constexpr std::array<std::string_view, 2> firstSteps{"new puma.corehour --template puma",
                                                     "report puma.corehour --quick --output puma.pdf"};

/// As "--output FILE".
std::string spellingOf(const Argument &argument);
bool mayRepeat(const Argument &argument);
/// Its help, with its range and default.
std::string explanationOf(const Argument &argument);
/// As "report PROJECT --output FILE [FLAG...]".
std::string usageOf(const Command &command);

void printOverview(std::span<const CommandGroup> groups);
void printHelp(const Command &command);

} // namespace corehour::cli
