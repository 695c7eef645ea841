#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "app/cli/output.h"

#include <QString>

namespace corehour::cli {
namespace {

constexpr std::string_view opening = R"(.SH SYNOPSIS
.B corehour\-cli
.I COMMAND
.RI [ ARGUMENT ...]
.br
.B corehour\-cli
.RI [ COMMAND ]
.B \-\-help
.br
.B corehour\-cli \-\-version
.SH DESCRIPTION
Works on Corehour's projects and on a site's files, and needs no display.
A project holds a cluster as it is today, called the baseline; options that change it; jobs; and results.
A design is the baseline or an option.
.PP
Results go to standard output, and progress and warnings to standard error.
All of it is English in every locale. Only the report follows the locale.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
0 on success, 1 on bad input and 2 on bad usage.
.SH SEE ALSO
.BR corehour (1),
which also says where the manual is.
)";

/// Prints text as it stands, after a request such as ".SS".
void printRoff(std::string_view request, const std::string &text)
{
    const QString escaped = QString::fromStdString(text).replace('\\', "\\e").replace('-', "\\-").replace('`', "\\(ga");
    fmt::print("{}\\&{}\n", request, escaped.toStdString());
}

void printCommand(const Command &command)
{
    printRoff(".SS ", usageOf(command));
    printRoff("", command.summary + '.');
    for (const Argument &argument : command.arguments) {
        printRoff(".TP\n.B ", spellingOf(argument));
        printRoff("", explanationOf(argument) + '.');
    }
    for (const std::string &example : command.examples)
        printRoff(".PP\n", fmt::format("$ {} {} {}", programName, command.name, example));
}

Status printManPage()
{
    printLine(R"(.TH COREHOUR\-CLI 1 "" "Corehour )" COREHOUR_VERSION R"(" "User Commands")");
    fmt::print(".nh\n.ad l\n.SH NAME\ncorehour\\-cli \\- {}\n{}", programSummary, opening);
    for (const CommandGroup &group : commandGroups()) {
        printRoff(".SH ", QString::fromStdString(group.title).toUpper().toStdString());
        for (const Command &command : group.commands)
            printCommand(command);
    }
    fmt::print("{}", closing);
    return {};
}

} // namespace

Command manCommand()
{
    return {.name = "man", .summary = "Print the help of all commands as a man page", .run = printManPage};
}

} // namespace corehour::cli
