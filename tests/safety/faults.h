#pragma once

#include "tests/support/programs.h"

#include <QDir>

#include <csignal>
#include <unistd.h>

namespace corehour::test {

struct Fault {
    /// "kill" or "full".
    QString kind;
    QString folder;
    int step = 0;
};

/// Runs a program with disk_fault.cpp preloaded. Nothing if it was killed.
inline std::optional<Finished> runWithFault(const QString &program, const QStringList &arguments, const Fault &fault)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", COREHOUR_DISK_FAULT);
    environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    environment.insert("FAULT_KIND", fault.kind);
    environment.insert("FAULT_FOLDER", QDir(fault.folder).canonicalPath());
    environment.insert("FAULT_STEP", QString::number(fault.step));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.waitForFinished(-1);
    Finished finished{process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    if (process.exitStatus() == QProcess::NormalExit)
        return finished;
    if (finished.exitCode != SIGKILL)
        qFatal("%s crashed by itself: %s", qPrintable(program), qPrintable(finished.errors));
    return std::nullopt;
}

/// Hidden ones too.
inline QStringList entriesOf(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

/// An SWF log of one-hour jobs on 8 processors.
inline std::string logOf(int jobs)
{
    std::string log = "; UnixStartTime: 1767571200\n; MaxProcs: 8\n";
    for (int job = 1; job <= jobs; ++job)
        log += fmt::format("{} {} 0 3600 2 -1 -1 2 3600 -1 1 1 1 -1 -1 -1 -1 -1\n", job, job * 2000);
    return log;
}

/// Permissions do not bind root, so while this lives, root is another user.
class OrdinaryUser
{
public:
    OrdinaryUser()
    {
        constexpr uid_t nobody = 65534;
        if (m_wasRoot && setresuid(nobody, nobody, 0) != 0)
            qFatal("Root's rights cannot be given up");
    }

    ~OrdinaryUser()
    {
        if (m_wasRoot && setresuid(0, 0, 0) != 0)
            qFatal("Root's rights cannot be taken back");
    }

    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool m_wasRoot = geteuid() == 0;
};

} // namespace corehour::test
