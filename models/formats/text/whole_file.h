#pragma once

#include "models/core/error.h"

#include <string_view>

namespace corehour {

/// Through a LineReader, so each line ends in a line feed.
Result<std::string> readWholeText(const std::string &path, std::size_t mostMebibytes);

/// Creates or replaces the file. A failure leaves any old file as it was.
Status writeWholeFile(const std::string &path, std::string_view content);

/// With its parents, unless it exists.
Status makeFolder(const std::string &path);
/// The same, and then shuts out all but its owner.
Status makePrivateFolder(const std::string &path);

} // namespace corehour
