#pragma once

#include "models/formats/cluster/records.h"

namespace corehour::cluster {

bool hasKnownForm(std::string_view head);

/// A file that is given twice, or that another includes, is read once.
Result<Records> readRecords(std::span<const std::string> paths);

} // namespace corehour::cluster
