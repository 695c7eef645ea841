#pragma once

#include "tests/support/test_files.h"

#include <QProcess>
#include <QStringList>

namespace corehour::test {

/// A ScratchFolder whose paths can be handed to programs and widgets.
class Scratch
{
public:
    QString path(std::string_view name) const { return QString::fromStdString(m_folder.path(name)); }
    QString write(std::string_view name, std::string_view content) const
    {
        return QString::fromStdString(m_folder.write(name, content));
    }

private:
    ScratchFolder m_folder;
};

struct Finished {
    int exitCode = 0;
    QString output;
    QString errors;
};

/// Runs a program to its end, with no display. A crash ends the test.
inline Finished runProgram(const QString &program, const QStringList &arguments, const QStringList &settings = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    for (const QString &setting : settings)
        environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        qFatal("%s did not run to its end: %s", qPrintable(program), process.readAllStandardError().constData());
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// As Poppler reads it, with each run of white space as one space.
inline QString textOfPdf(const QString &path)
{
    return runProgram("pdftotext", {"-layout", path, "-"}).output.simplified();
}

} // namespace corehour::test
