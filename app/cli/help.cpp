#include "app/cli/help.h"

#include "app/terminal/output.h"
#include "models/core/strings.h"

#include <algorithm>
#include <utility>

namespace corehour::cli {
namespace {

constexpr std::size_t lineWidth = 80;

struct DefaultText {
    std::string operator()(std::string *text) const { return *text; }
    std::string operator()(int *number) const { return *number == 0 ? "" : fmt::format("{}", *number); }
    std::string operator()(double *number) const { return *number == 0 ? "" : fmt::format("{}", *number); }
    std::string operator()(const auto &) const { return {}; }
};

/// The text begins in the given column, below the term if that is too long, and stays in it.
void printEntry(const std::string &term, const std::string &text, std::size_t column)
{
    std::string line = "  " + term;
    const auto endLine = [&line] { printLine(std::exchange(line, {})); };
    if (line.size() + 2 > column)
        endLine();
    for (const std::string_view word : split(text, ' ')) {
        if (line.size() + 1 + word.size() > lineWidth)
            endLine();
        line.resize(std::max(line.size() + 1, column), ' ');
        line += word;
    }
    endLine();
}

} // namespace

std::string spellingOf(const Argument &argument)
{
    const std::string value = argument.choices.empty() ? argument.value : joined(argument.choices, "|");
    return value.empty() ? argument.name : argument.name + ' ' + value;
}

bool mayRepeat(const Argument &argument)
{
    return std::holds_alternative<Names *>(argument.target)
           || (std::holds_alternative<Argument::Reader>(argument.target) && argument.choices.empty());
}

std::string explanationOf(const Argument &argument)
{
    Names notes;
    if (argument.range)
        notes.push_back(fmt::format("{} to {}", argument.range->least, argument.range->most));
    if (const std::string value = std::visit(DefaultText(), argument.target); !value.empty())
        notes.push_back("default: " + value);
    if (mayRepeat(argument) && !spellingOf(argument).ends_with("..."))
        notes.emplace_back("may be repeated");
    if (!argument.needs.empty())
        notes.push_back("with " + joined(argument.needs, " and "));
    return notes.empty() ? argument.help : fmt::format("{} ({})", argument.help, joined(notes, "; "));
}

std::string usageOf(const Command &command)
{
    constexpr std::size_t mostFlagsSpelt = 2;
    Names words{command.name};
    Names alternatives;
    Names flags;
    for (const Argument &argument : command.arguments) {
        if (argument.presence == Presence::Required)
            words.push_back(spellingOf(argument));
        else if (argument.presence == Presence::Alternative)
            alternatives.push_back(spellingOf(argument));
        else
            (argument.isPositional() ? words : flags).push_back('[' + spellingOf(argument) + ']');
    }
    if (!alternatives.empty())
        words.push_back('(' + joined(alternatives, " | ") + ')');
    if (flags.size() > mostFlagsSpelt)
        flags = {"[FLAG...]"};
    words.insert(words.end(), flags.begin(), flags.end());
    return joined(words, " ");
}

void printOverview(std::span<const CommandGroup> groups)
{
    constexpr std::size_t summaryColumn = 17;
    printLine(fmt::format("{} - {}", programName, programSummary));
    printLine();
    printLine(fmt::format("Usage: {} COMMAND [ARGUMENT...]", programName));
    for (const CommandGroup &group : groups) {
        printLine();
        printLine(group.title + ':');
        for (const Command &command : group.commands)
            printEntry(command.name, command.summary, summaryColumn);
    }
    printLine();
    printLine("For a first report:");
    for (const std::string_view step : firstSteps)
        printLine(fmt::format("  {} {}", programName, step));
    printLine();
    printLine(fmt::format("`{} COMMAND --help` explains a command. --version prints the version.", programName));
}

void printHelp(const Command &command)
{
    constexpr std::size_t helpColumn = 26;
    printLine(command.summary + '.');
    printLine();
    printLine(fmt::format("Usage: {} {}", programName, usageOf(command)));
    if (!command.arguments.empty())
        printLine();
    for (const Argument &argument : command.arguments)
        printEntry(spellingOf(argument), explanationOf(argument), helpColumn);
    if (!command.examples.empty()) {
        printLine();
        printLine("For example:");
    }
    for (const std::string &example : command.examples)
        printLine(fmt::format("  {} {} {}", programName, command.name, example));
}

} // namespace corehour::cli
