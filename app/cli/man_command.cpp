#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "app/terminal/output.h"
#include "models/project/qt_text.h"

#include <QRegularExpression>

#include <algorithm>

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
.PP
A
.I PROJECT
is one file, the same that
.BR corehour (1)
opens.
It holds a cluster as it is today, called the baseline; options that change it; jobs; and results.
A design is the baseline or an option.
A replay simulates the jobs on a design.
Replicas are replays of resampled jobs, which show how much of a difference is luck.
.PP
Results go to standard output, and progress and warnings to standard error.
A command that fails leaves the plan and the jobs as they were.
One that is interrupted keeps the replicas that it has run.
.PP
For a first report:
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
0 on success, 1 on bad input and 2 on bad usage.
.SH ENVIRONMENT
.TP
.BR LANGUAGE ", " LC_ALL ", " LANG
Choose the report's language, numbers and paper.
All other output is English, and the same in every locale.
.SH SEE ALSO
.BR corehour (1),
which also says where the manual is.
)";

/// Prints text after a request such as ".SS". What is between backticks comes out bold, and the rest as it stands.
void printRoff(std::string_view request, const std::string &text)
{
    static const QRegularExpression code("`(.*?)`");
    const QString roff = toQString(text).replace('\\', "\\e").replace('-', "\\-").replace(code, R"(\fB\1\fP)");
    fmt::print("{}\\&{}\n", request, roff.toStdString());
}

void printExample(std::string_view words)
{
    printRoff(".br\n", fmt::format("$ {} {}", programName, words));
}

void printCommand(const Command &command)
{
    printRoff(".SS ", usageOf(command));
    printRoff("", command.summary + '.');
    for (const Argument &argument : command.arguments) {
        // The opening says what that is, once for all.
        if (argument.name == "PROJECT")
            continue;
        printRoff(".TP\n.B ", spellingOf(argument));
        printRoff("", explanationOf(argument) + '.');
    }
    if (!command.examples.empty())
        printLine(".PP");
    for (const std::string &example : command.examples)
        printExample(command.name + ' ' + example);
}

Status printManPage()
{
    printLine(R"(.TH COREHOUR\-CLI 1 "" "Corehour )" COREHOUR_VERSION R"(" "User Commands")");
    fmt::print(".nh\n.ad l\n.SH NAME\ncorehour\\-cli \\- {}\n{}", programSummary, opening);
    std::ranges::for_each(firstSteps, printExample);
    for (const CommandGroup &group : commandGroups()) {
        printRoff(".SH ", toQString(group.title).toUpper().toStdString());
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
