#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "app/cli/parser.h"
#include "app/drawing/drawing_interface.h"
#include "app/terminal/english.h"
#include "app/terminal/output.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>
#include <memory>

namespace corehour::cli {
namespace {

constexpr int badInput = 1;
constexpr int badUsage = 2;

bool asksForHelp(const std::string &word)
{
    return word == "--help" || word == "-h";
}

const Command *findCommand(const std::vector<CommandGroup> &groups, const std::string &name)
{
    for (const CommandGroup &group : groups) {
        if (const auto found = std::ranges::find(group.commands, name, &Command::name); found != group.commands.end())
            return &*found;
    }
    return nullptr;
}

Status execute(const Command &command, char **argv)
{
    // Qt would take some arguments for its own.
    int programNameOnly = 1;
    auto application = std::make_unique<QCoreApplication>(programNameOnly, argv);
    useEnglish();
    if (command.run)
        return command.run();
    return loadDrawingPlugin().and_then([&](DrawingInterface *plugin) {
        application.reset();
        application = plugin->makeApplication(programNameOnly, argv);
        return command.draw(*plugin);
    });
}

int runCommand(const Command &command, const Names &words, char **argv)
{
    if (const Status parsed = parseArguments(command, words); !parsed) {
        printWarning(parsed.error().message());
        printWarning(fmt::format("Usage: {}. Add --help for more.", usageOf(command)));
        return badUsage;
    }
    const Status status = execute(command, argv);
    if (!status)
        printWarning(status.error().message());
    return status ? 0 : badInput;
}

int run(Names words, char **argv)
{
    const std::vector<CommandGroup> groups = commandGroups();
    if (words.empty()) {
        printOverview(groups);
        return badUsage;
    }
    if (words.front() == "--version") {
        printLine(fmt::format("{} {}", programName, COREHOUR_VERSION));
        return 0;
    }
    const bool wantsHelp = std::erase_if(words, asksForHelp) > 0 || words.front() == "help";
    if (!words.empty() && words.front() == "help")
        words.erase(words.begin());
    if (words.empty()) {
        printOverview(groups);
        return 0;
    }

    const Command *command = findCommand(groups, words.front());
    if (!command) {
        printWarning(fmt::format("There is no command “{}”. `{} --help` lists them.", words.front(), programName));
        return badUsage;
    }
    if (wantsHelp) {
        printHelp(*command);
        return 0;
    }
    return runCommand(*command, {words.begin() + 1, words.end()}, argv);
}

} // namespace
} // namespace corehour::cli

int main(int argc, char **argv)
{
    using namespace corehour::cli;
    try {
        QCoreApplication::setApplicationVersion(QStringLiteral(COREHOUR_VERSION));
        const int exitCode = run({argv + 1, argv + argc}, argv);
        if (std::fflush(stdout) == 0)
            return exitCode;
        std::perror("corehour-cli: The results cannot be written");
    } catch (const std::exception &error) {
        std::fprintf(stderr, "corehour-cli: %s\n", error.what());
    }
    return badInput;
}
