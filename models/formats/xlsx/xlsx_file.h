#pragma once

#include "models/core/error.h"
#include "models/formats/xlsx/sheet.h"

#include <span>

namespace corehour {

/// The sheets' names must be valid and unique. A failure leaves any old file as it was.
Status writeXlsx(const std::string &path, std::span<const Sheet> sheets);

} // namespace corehour
