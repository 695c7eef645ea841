#pragma once

#include "tests/support/programs.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace corehour::test {

/// On four processors, EASY lets job 3 pass job 2, which FCFS does not. Job 4 is too wide.
constexpr std::string_view fourJobs = "; MaxProcs: 4\n"
                                      "1 100 0 100 3 -1 -1 3 100 -1 1 1 1 -1 -1 -1 -1 -1\n"
                                      "2 110 0 50 4 -1 -1 4 50 -1 1 1 1 -1 -1 -1 -1 -1\n"
                                      "3 120 0 30 1 -1 -1 1 30 -1 1 1 1 -1 -1 -1 -1 -1\n"
                                      "4 130 0 30 5 -1 -1 5 30 -1 1 1 1 -1 -1 -1 -1 -1\n";

inline Finished cli(const QStringList &arguments, const QStringList &settings = {})
{
    return runProgram(COREHOUR_CLI, arguments, settings);
}

/// A failure ends the test.
inline Finished successfulRun(const QStringList &arguments, const QStringList &settings = {})
{
    Finished run = cli(arguments, settings);
    if (run.exitCode != 0)
        qFatal("%s: %s", qPrintable(arguments.join(' ')), qPrintable(run.errors));
    return run;
}

inline QString outputOf(const QStringList &arguments)
{
    return successfulRun(arguments).output;
}

inline QJsonObject jsonOf(const QStringList &arguments)
{
    return QJsonDocument::fromJson(outputOf(arguments + QStringList("--json")).toUtf8()).object();
}

} // namespace corehour::test
