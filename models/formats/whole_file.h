#pragma once

#include "models/core/error.h"

#include <functional>

class QIODevice;

namespace corehour {

/// Creates or replaces the file with what `write` gives it. A failure leaves any old file as it was.
Status writeWholeFile(const std::string &path, const std::function<void(QIODevice &)> &write);

} // namespace corehour
