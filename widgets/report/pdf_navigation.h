#pragma once

#include "models/core/error.h"
#include "widgets/report/printed_page.h"

namespace corehour {

/// The report's PDF with its bookmarks and links, which Qt cannot write.
Result<std::string> withNavigation(const QByteArray &pdf, const PrintedReport &report);

} // namespace corehour
