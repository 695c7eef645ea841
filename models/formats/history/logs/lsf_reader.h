#pragma once

#include "models/formats/history/record_file.h"

// LSF's accounting log, lsb.acct.

namespace corehour {

bool isLsfLog(std::string_view head);
Status readLsfLog(RecordFile &file);

} // namespace corehour
