#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/project_access.h"
#include "models/project/qt_text.h"
#include "widgets/report/report.h"

namespace corehour::cli {

Status exportReport(const ReportArguments &arguments)
{
    const QPageSize::PageSizeId chosen = arguments.paper == "letter" ? QPageSize::Letter : QPageSize::A4;
    const QPageSize::PageSizeId paper = arguments.paper.empty() ? localPaper() : chosen;
    return checkIsNotAnInput(arguments.output, {arguments.project})
        .and_then(
            [&] { return compareProject(arguments.project, arguments.quick ? Effort::Replay : Effort::Replicas); })
        .and_then([&](const ComparedProject &compared) {
            return sideStudiesOf(compared.project, terminalProgress()).and_then([&](const SideStudies &studies) {
                return writeReport(compared.project, compared.comparison, studies, toQString(arguments.output), paper);
            });
        });
}

} // namespace corehour::cli
