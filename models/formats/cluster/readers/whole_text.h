#pragma once

#include "models/formats/text/line_reader.h"

namespace corehour::cluster {

/// The rest of a file, for parsers that need it at once.
Result<std::string> wholeTextOf(LineReader &lines, std::size_t maxMebibytes);

} // namespace corehour::cluster
