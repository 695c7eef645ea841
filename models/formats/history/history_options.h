#pragma once

#include <string>

namespace corehour {

struct HistoryOptions {
    /// Where times that give no offset were written, and where months begin.
    std::string timeZone = "UTC";
    /// Counts a row that cannot be read as left out, instead of refusing its file.
    bool skipUnreadableRows = false;
};

} // namespace corehour
