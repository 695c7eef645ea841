#include "app/drawing/report_command.h"

#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/language.h"
#include "models/project/qt_text.h"
#include "models/project/results.h"
#include "models/project/translation.h"
#include "widgets/report/logo.h"
#include "widgets/report/report.h"

namespace corehour::cli {
namespace {

Status writeReportOf(const Results &results, const ReportArguments &arguments, const QLocale &locale)
{
    // Only now, so that what the run prints and stores is English, as with every other command.
    installLanguage(locale);
    const Paper asked = arguments.paper == "letter" ? Paper::Letter : Paper::A4;
    return layOutReport(results, arguments.paper.empty() ? std::nullopt : std::optional(asked), terminalProgress())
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
        .and_then([&] { return resultsOfFile(arguments.project, arguments.quick ? Effort::Replay : Effort::Replicas); })
        .and_then([&](const Results &results) { return writeReportOf(results, arguments, locale); });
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
