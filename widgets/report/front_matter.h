#pragma once

#include "models/sections/report/report_content.h"
#include "widgets/report/page_flow.h"

namespace corehour {

QString titleOf(const ReportContent &content);

/// At the top of an empty page.
void addTitle(PageFlow &flow, const ReportContent &content);

/// The flow's pages, with the contents put in before this one, and footers and bookmarks.
PrintedReport bindPages(const PageFlow &flow, std::size_t firstAfterContents, const QString &title,
                        const QPageSize &paper);

} // namespace corehour
