#pragma once

#include "models/core/error.h"

#include <functional>
#include <string_view>

class QIODevice;

namespace corehour {

/// Creates or replaces the file with what `write` gives it. A failure leaves any old file as it was.
Status writeWholeFile(const std::string &path, const std::function<void(QIODevice &)> &write);
Status writeWholeFile(const std::string &path, std::string_view content);

/// With its parents, unless it exists.
Status makeFolder(const std::string &path);

} // namespace corehour
