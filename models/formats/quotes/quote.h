#pragma once

#include "models/formats/quotes/quote_sheet.h"

#include <map>

namespace corehour {

/// What a table of quotes may leave open.
struct QuoteOptions {
    /// The id or name of the node type that benchmarks are held against, for quotes that name none.
    std::string against;
    std::optional<DateOrder> dateOrder;
};

struct BenchmarkResult {
    double value = 0;
    bool isTime = false;
    /// Of one core or GPU, not of the whole node.
    bool isPerUnit = false;
};

/// What a vendor says of one node type.
struct Quote {
    std::int64_t line = 0;
    std::string name;
    std::string vendor;
    /// By the key of NodeType's field.
    std::map<std::string, Value> fields;
    std::optional<std::int64_t> gpuCount;
    std::string gpuModel;
    std::optional<double> gpuWatts;
    std::string against;
    /// By the id of the job class.
    std::map<std::string, BenchmarkResult> results;
};

Result<std::vector<Quote>> readQuotes(const QuoteSheet &sheet, std::string_view currency, const QuoteOptions &options);

} // namespace corehour
