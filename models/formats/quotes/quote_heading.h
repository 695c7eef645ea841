#pragma once

#include "models/scenario/demand/job_class.h"

#include <span>

namespace corehour {

enum class QuoteColumn {
    Name,
    Vendor,
    Cpu,
    Cores,
    Memory,
    GpuCount,
    GpuModel,
    Price,
    PackPrice,
    Currency,
    Date,
    PackSize,
    Fee,
    Warranty,
    LeadTime,
    IdleWatts,
    BusyWatts,
    GpuWatts,
    RackUnits,
    Against,
    /// This and the next are a benchmark's result for one job class.
    Time,
    Speed,
    Unknown,
};

struct QuoteHeading {
    QuoteColumn column = QuoteColumn::Unknown;
    std::string text;
    /// What it has in brackets, or a unit or currency at its end, in lower case.
    std::string unit;
    /// The id of a benchmark's job class.
    std::string jobClass;
    /// The result is that of one core or GPU, not of the whole node.
    bool isPerUnit = false;
};

QuoteHeading readQuoteHeading(std::string_view text, std::span<const JobClass> classes);

} // namespace corehour
