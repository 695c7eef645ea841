#include "tests/formats/live_slurm.h"

#include <QDir>
#include <QHostInfo>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

#include <algorithm>

namespace corehour::test {
namespace {

constexpr int patienceMs = 60'000;

int freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

std::string hostName()
{
    return QHostInfo::localHostName().section('.', 0, 0).toStdString();
}

} // namespace

bool LiveSlurm::isOwnNameLoopback()
{
    const QList<QHostAddress> addresses = QHostInfo::fromName(QHostInfo::localHostName()).addresses();
    return !addresses.isEmpty() && std::ranges::all_of(addresses, &QHostAddress::isLoopback);
}

LiveSlurm::LiveSlurm()
    : m_user(QFileInfo(path("")).owner().toStdString())
    , m_controllerPort(freePort())
{
}

LiveSlurm::~LiveSlurm()
{
    for (; !m_daemons.empty(); m_daemons.pop_back()) {
        m_daemons.back().terminate();
        m_daemons.back().waitForFinished(patienceMs);
    }
}

void LiveSlurm::prepare(QProcess &process, const QString &program, const QStringList &arguments) const
{
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("TZ", "UTC");
    environment.insert("SLURM_CONF", path("slurm.conf"));
    environment.insert("MYSQL_UNIX_PORT", path("database/socket"));
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    const QString daemon = QStandardPaths::findExecutable(program, {"/usr/sbin"});
    process.setProgram(daemon.isEmpty() ? program : daemon);
    process.setArguments(arguments);
}

Result<std::string> LiveSlurm::run(const QString &program, const QStringList &arguments) const
{
    QProcess process;
    prepare(process, program, arguments);
    process.start(QIODevice::ReadOnly);
    if (!process.waitForFinished(patienceMs) || process.exitCode() != 0)
        return fail(process.errorString().toStdString() + '\n' + process.readAll().toStdString(),
                    program.toStdString());
    return process.readAll().toStdString();
}

Result<std::string> LiveSlurm::runAsUser(const QStringList &command) const
{
    return m_user == "root"
               ? run("setpriv", QStringList{"--reuid=nobody", "--regid=nogroup", "--clear-groups"} + command)
               : run(command.front(), command.mid(1));
}

Status LiveSlurm::startDaemon(const QString &program, const QStringList &arguments, const QStringList &probe)
{
    QProcess &daemon = m_daemons.emplace_back();
    prepare(daemon, program, arguments);
    daemon.setStandardOutputFile(path("daemon.log") + program);
    daemon.start(QIODevice::ReadOnly);
    const auto hasEnded = [&daemon] { return daemon.waitForFinished(100) || daemon.state() == QProcess::NotRunning; };
    for (const QDeadlineTimer deadline(patienceMs); !deadline.hasExpired() && !hasEnded();) {
        if (run(probe.front(), probe.mid(1)))
            return {};
    }
    return fail("It did not start.\n" + readFile((path("daemon.log") + program).toStdString()), program.toStdString());
}

Status LiveSlurm::startMunge()
{
    if (!m_daemons.empty())
        return {};
    return run("mungekey", {"--keyfile", path("munge.key")}).and_then([this](const std::string &) {
        // munged wants everybody to be able to reach its socket.
        QFile::setPermissions(path(""), QFile::permissions(path("")) | QFile::ExeGroup | QFile::ExeOther);
        return startDaemon("munged",
                           {"--foreground", "--key-file", path("munge.key"), "--socket", path("munge.socket"),
                            "--pid-file", path("munge.pid"), "--seed-file", path("munge.seed")},
                           {"munge", "--no-input", "--socket", path("munge.socket")});
    });
}

void LiveSlurm::writeConfiguration(std::string_view lines) const
{
    std::string site =
        fmt::format("ClusterName=live\nSlurmctldHost={0}\nSlurmctldPort={1}\nSlurmUser={2}\n"
                    "AuthInfo=socket={3}\nStateSaveLocation={4}\nSlurmctldPidFile={4}/pid\n"
                    "CommunicationParameters=NoCtldInAddrAny,NoInAddrAny\nMailProg=/bin/true\n",
                    hostName(), m_controllerPort, m_user, m_folder.path("munge.socket"), m_folder.path("state"));
    if (m_accountingPort) {
        site += fmt::format("AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageHost={}\n"
                            "AccountingStoragePort={}\nAccountingStoragePass={}\n",
                            hostName(), *m_accountingPort, m_folder.path("munge.socket"));
    }
    m_folder.write("slurm.conf", site + std::string(lines));
}

Status LiveSlurm::startAccounting(const SlurmExport &exported)
{
    m_accountingPort = freePort();
    if (Status saved = saveExport(exported, m_folder.path(""), true); !saved)
        return saved;
    writeConfiguration({});
    m_folder.write("slurmdbd.conf",
                   fmt::format("DbdHost={}\nDbdPort={}\nSlurmUser={}\nAuthInfo=socket={}\nPidFile={}\n"
                               "CommunicationParameters=NoInAddrAny\nStorageType=accounting_storage/mysql\n"
                               "StorageHost=localhost\nStorageUser=root\n",
                               hostName(), *m_accountingPort, m_user, m_folder.path("munge.socket"),
                               m_folder.path("slurmdbd.pid")));
    QFile::setPermissions(path("slurmdbd.conf"), QFile::ReadOwner | QFile::WriteOwner);
    const QString data = "--datadir=" + path("database");
    const QString user = QString::fromStdString("--user=" + m_user);
    const QString socket = "--socket=" + path("database/socket");
    return startMunge()
        .and_then([&] { return run("mariadb-install-db", {"--no-defaults", "--skip-test-db", data, user}); })
        .and_then([&](const std::string &) {
            return startDaemon("mariadbd",
                               {"--no-defaults", "--skip-networking", "--skip-grant-tables", socket, data, user},
                               {"mariadb-admin", "--no-defaults", socket, "ping"});
        })
        .and_then([this] { return startDaemon("slurmdbd", {"-D"}, {"sacctmgr", "-i", "add", "cluster", "live"}); })
        .map([this] { runAccountingScript(); });
}

std::string LiveSlurm::runAccountingScript() const
{
    const auto output = run("sh", {path("sacctmgr.sh"), "live"});
    return output ? *output : output.error().cause;
}

Status LiveSlurm::startController(const SlurmExport &exported)
{
    if (Status saved = saveExport(exported, m_folder.path(""), true); !saved)
        return saved;
    // Slurm neither looks up nor calls a cloud node until it has been powered up.
    writeConfiguration("PrivateData=cloud\nNodeName=DEFAULT State=CLOUD\n" + readFile(m_folder.path("slurm.conf")));
    return launchController();
}

Status LiveSlurm::startOneNodeCluster(std::string_view moreSettings)
{
    writeConfiguration(fmt::format(
        "SlurmdUser={0}\nSlurmdPort={1}\nSlurmdSpoolDir={2}\nSlurmdPidFile={2}/pid\nProctrackType=proctrack/"
        "pgid\nSelectType=select/cons_tres\nSlurmdParameters=config_overrides\n"
        "NodeName=one NodeHostname={3} NodeAddr=127.0.0.1 CPUs=2 RealMemory=8192\nPartitionName=batch Nodes=one "
        "Default=YES\n{4}",
        m_user, freePort(), m_folder.path("spool"), hostName(), moreSettings));
    QDir().mkpath(path("spool"));
    return launchController().and_then(
        [this] { return startDaemon("slurmd", {"-D", "-N", "one"}, {"sh", "-c", "sinfo -h -o %T | grep -qx idle"}); });
}

Status LiveSlurm::launchController()
{
    QDir().mkpath(path("state"));
    return startMunge().and_then([this] { return startDaemon("slurmctld", {"-D"}, {"scontrol", "show", "config"}); });
}

} // namespace corehour::test
