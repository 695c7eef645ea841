#pragma once

#include "models/formats/history/record_file.h"

// The output of sacct --json and of slurmrestd's accounting, from Slurm 21.08 on.

namespace corehour {

bool isSacctJson(std::string_view head);
Status readSacctJson(RecordFile &file);

} // namespace corehour
