#pragma once

#include "models/formats/cluster/writers/export_slurm.h"
#include "tests/support/test_files.h"

#include <QProcess>

#include <list>

namespace corehour::test {

/// Real Slurm daemons with a folder, a munge key and a database of their own, listening on loopback only.
/// An export's nodes are never contacted. The daemons end with this object.
class LiveSlurm
{
public:
    /// Slurm's daemons can be kept to the address of this machine's name, but not to any other.
    static bool isOwnNameLoopback();

    LiveSlurm();
    ~LiveSlurm();
    LiveSlurm(const LiveSlurm &) = delete;
    LiveSlurm &operator=(const LiveSlurm &) = delete;

    /// Starts slurmdbd, and runs the export's sacctmgr commands.
    Status startAccounting(const SlurmExport &exported);
    Status startController(const SlurmExport &exported);

    /// Starts slurmctld, and slurmd for one node that runs jobs on this machine.
    Status startOneNodeCluster(std::string_view moreSettings = {});

    /// What it prints, as a user with no rights in Slurm: nobody, if this is root.
    Result<std::string> runAsUser(const QStringList &command) const;

    /// What the script prints. Its status tells nothing, as sacctmgr fails when there is nothing to change.
    std::string runAccountingScript() const;
    /// What the command prints. Fails with that if the command does.
    Result<std::string> run(const QString &program, const QStringList &arguments) const;

private:
    QString path(std::string_view name) const { return QString::fromStdString(m_folder.path(name)); }
    void prepare(QProcess &process, const QString &program, const QStringList &arguments) const;
    Status startDaemon(const QString &program, const QStringList &arguments, const QStringList &probe);
    Status startMunge();
    Status launchController();
    void writeConfiguration(std::string_view lines) const;

    ScratchFolder m_folder;
    std::string m_user;
    int m_controllerPort;
    std::optional<int> m_accountingPort;
    std::list<QProcess> m_daemons;
};

} // namespace corehour::test
