#include "app/drawing/report_command.h"

#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/language.h"
#include "models/project/qt_text.h"
#include "models/project/run.h"
#include "models/project/translation.h"
#include "widgets/report/logo.h"
#include "widgets/report/report.h"

namespace corehour::cli {
namespace {

Status writeReportOf(const Project &project, const ReportArguments &arguments, const QLocale &locale)
{
    // Only now, so that what the run prints and stores is English, as with every other command. The results are
    // measured again, since they name some of their own rows.
    installLanguage(locale);
    BacktestMemo backtests;
    return runProject(project)
        .and_then([&](const Run &run) {
            return reportFactsOf(project, compare(resolveAll(project.plan), run.measurements), backtests,
                                 terminalProgress());
        })
        .and_then([&](const ReportFacts &facts) {
            const Paper asked = arguments.paper == "letter" ? Paper::Letter : Paper::A4;
            return layOutReport(facts, arguments.paper.empty() ? facts.settings().paper : asked);
        })
        .and_then([&](const PrintedReport &report) {
            const PlainEnglish forErrors;
            return writePdf(report, toQString(arguments.output));
        });
}

} // namespace

Status exportReport(const ReportArguments &arguments)
{
    const QLocale locale = arguments.language.empty() ? QLocale::system() : QLocale(toQString(arguments.language));
    if (!arguments.language.empty() && locale.language() == QLocale::C)
        return fail(userText("“{}” is no language. Give a code such as en, de or de_CH.", arguments.language));
    return checkIsNotAnInput(arguments.output, {arguments.project})
        .and_then(
            [&] { return compareProject(arguments.project, arguments.quick ? Effort::Replay : Effort::Replicas); })
        .and_then([&](const ComparedProject &compared) { return writeReportOf(compared.project, arguments, locale); });
}

Status setLogo(const LogoArguments &arguments)
{
    const Result<std::string> logo = arguments.remove ? std::string() : readLogo(toQString(arguments.picture));
    return logo.and_then([&](const std::string &stored) {
        return changeProject(arguments.project, [&stored](Project &project) {
            project.plan.logo = stored;
            return Status();
        });
    });
}

} // namespace corehour::cli
