#pragma once

#include "models/formats/history/attempt.h"

namespace corehour {

/// Reads a state's long or short name in any case, with "by 1001" or cut short with a +.
/// GaveUp stands for any cancellation: whether the job had started is for other columns to say.
std::optional<RecordedOutcome> parseJobState(std::string_view text);
/// As Slurm's database stores a state: a number, with flags above its lowest byte.
std::optional<RecordedOutcome> jobStateOfCode(std::uint32_t code);

} // namespace corehour
