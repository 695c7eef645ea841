#pragma once

#include "models/formats/history/column.h"

namespace corehour {

/// What a count or an amount is for.
enum class CountedPer : std::uint8_t { Job, Node, Cpu };

/// A heading made of a resource and words about it, in any order: gpus_req, "Number of cores", "Memory per CPU (GB)".
struct ResourceHeading {
    CountedPer per = CountedPer::Job;
    const CellUnit *unit = nullptr;
};

/// Nothing unless the heading, in lower case without punctuation, means this column.
std::optional<ResourceHeading> parseResourceHeading(Column column, std::string_view plain);

} // namespace corehour
