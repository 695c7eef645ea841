#pragma once

#include "models/formats/history/record_file.h"

// Grid Engine's accounting file, with colons or as lines of JSON, and what qacct -j prints of it.

namespace corehour {

bool isGridEngineAccounting(std::string_view head);
Status readGridEngineAccounting(RecordFile &file);

bool isGridEngineJson(std::string_view head);
Status readGridEngineJson(RecordFile &file);

bool isQacctOutput(std::string_view head);
Status readQacctOutput(RecordFile &file);

} // namespace corehour
