#pragma once

#include "models/sections/report/report_content.h"
#include "widgets/report/page_flow.h"

namespace corehour {

QString titleOf(const ReportContent &content);

void addCover(PageFlow &flow, const ReportContent &content);

/// The flow's pages, with the contents put in before this one, and a footer on all but the cover.
PrintedReport bindPages(const PageFlow &flow, std::size_t firstAfterContents, const QString &title,
                        const QPageSize &paper);

} // namespace corehour
