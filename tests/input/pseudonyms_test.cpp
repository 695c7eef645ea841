#include "models/core/strings.h"
#include "models/formats/history/pseudonyms.h"
#include "models/project/project_file.h"
#include "tests/cli/run_cli.h"
#include "tests/formats/history_text.h"

#include <QDir>

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr std::string_view opticsJob = "JobID|User|Account|Partition|Submit|Elapsed|NCPUS\n"
                                       "1|hopper|Optics|p|2026-01-05T08:00:00|01:00:00|2\n";

std::string accountOfFirstJob(const Project &project)
{
    return project.workload.jobs->strings[project.workload.jobs->job(0).account];
}

} // namespace

class PseudonymsTest : public QObject
{
    Q_OBJECT

private slots:
    void noNameIsLeftAndTheClusterStillMatches()
    {
        Workload workload = sampleHistory("requeued.sacct").value().workload;
        Scenario cluster;
        cluster.associations = {{.id = "lab1", .name = "lab1"},
                                {.id = "lab1-user1", .name = "user1", .isUser = true, .parent = "lab1"}};
        cluster.partitions = {{.id = "cpu", .allowedAccounts = {"LAB1"}}};
        const Pseudonyms pseudonyms("secret");
        pseudonyms.applyTo(workload);
        pseudonyms.applyTo(cluster);
        const Association &user = cluster.associations[1];
        QCOMPARE(user.name, workload.strings[workload.job(0).user]);
        QCOMPARE(findById(cluster.associations, user.parent)->name, workload.strings[workload.job(0).account]);
        QCOMPARE(cluster.partitions[0].allowedAccounts[0], workload.strings[workload.job(0).account]);
        QCOMPARE(workload.strings[workload.job(0).partitions], "cpu");
        const std::string kept = joined(workload.strings) + joined(workload.origin.notes) + user.id + user.parent;
        QVERIFY(kept.find("user1") == std::string::npos && kept.find("lab1") == std::string::npos);
    }

    void aPseudonymIsAnHmac()
    {
        Scenario cluster{.partitions = {{.allowedAccounts = {"account-0123456789"}}}};
        Pseudonyms("secret").applyTo(cluster);
        // printf account-0123456789 | openssl dgst -sha256 -hmac secret
        QCOMPARE(cluster.partitions[0].allowedAccounts[0], "account-4bfb3324a7a6");
    }

    void theSecretStaysWithItsOwner()
    {
        const Scratch files;
        const QString jobs = files.write("jobs", opticsJob);
        const auto homeOf = [&files](const char *user) { return QStringList{"XDG_DATA_HOME=" + files.path(user)}; };
        for (const char *user : {"ann", "bob"}) {
            outputOf({"new", files.path(user) + ".corehour"});
            successfulRun({"import", files.path(user) + ".corehour", jobs, "--pseudonyms"}, homeOf(user));
        }
        const QString path = files.path("ann.corehour");
        const std::string account = accountOfFirstJob(loadProject(path).value());
        QVERIFY(account != accountOfFirstJob(loadProject(files.path("bob.corehour")).value()));
        const QFileInfo secret = QDir(files.path("ann/Corehour/pseudonym-secrets")).entryInfoList(QDir::Files).at(0);
        QVERIFY(!secret.permission(QFile::ReadGroup) && !secret.permission(QFile::ReadOther));
        const std::string before = readFile(path.toStdString());
        QVERIFY(before.find(trimmed(readFile(secret.filePath().toStdString()))) == std::string::npos);

        QVERIFY(cli({"import", path, jobs}, homeOf("bob")).errors.contains("Copy the file " + secret.fileName()));
        QVERIFY(readFile(path.toStdString()) == before);
        QVERIFY(QFile::copy(secret.filePath(), files.path("bob/Corehour/pseudonym-secrets/") + secret.fileName()));
        successfulRun({"import", path, jobs}, homeOf("bob"));
        QCOMPARE(accountOfFirstJob(loadProject(path).value()), account);
    }

    void aProjectWithUnkeyedPseudonymsTakesLaterImports()
    {
        const Scratch files;
        const QStringList home{"XDG_DATA_HOME=" + files.path("home")};
        const QString path = files.path("old.corehour");
        // As format 1 made it.
        const std::string unkeyed =
            fmt::format("account-{:010x}", Hasher().add("account").add("Optics").result() >> 24U);
        Project project{
            .workload = SharedWorkload(
                historyOf(QByteArrayView(opticsJob).toByteArray().replace("Optics", unkeyed.c_str()).toStdString())
                    .value()
                    .workload)};
        project.plan.usesPseudonyms = true;
        project.plan.baseline.jobClasses = {{.id = "light", .accounts = {unkeyed}}};
        QVERIFY(saveProjectAs(project, path));

        for (const QString &file : {files.write("conf", "NodeName=n1 CPUs=4\n"), files.write("jobs", opticsJob)}) {
            successfulRun({"import", path, file}, home);
            project = loadProject(path).value();
            QCOMPARE(project.plan.baseline.jobClasses.at(0).accounts.at(0), accountOfFirstJob(project));
            for (const std::string &name : {unkeyed, std::string("Optics"), std::string("hopper")})
                QVERIFY(readFile(path.toStdString()).find(name) == std::string::npos);
        }
    }
};

COREHOUR_TEST(PseudonymsTest)
#include "pseudonyms_test.moc"
