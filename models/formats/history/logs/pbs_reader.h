#pragma once

#include "models/formats/history/record_file.h"

// The accounting logs of Torque, OpenPBS and PBS Professional.

namespace corehour {

bool isPbsLog(std::string_view head);
Status readPbsLog(RecordFile &file);

} // namespace corehour
