#pragma once

#include "models/formats/quotes/quote.h"

namespace corehour::cli {

struct CatalogueArguments {
    Names words;
    std::string project;
    std::string option = "baseline";
    bool add = false;
    /// The id or name of a node type to fill in.
    std::string fill;
    std::optional<int> count;
    /// The path of an item to save.
    std::string save;
    bool remove = false;
    bool json = false;
};
Status useCatalogue(const CatalogueArguments &arguments);

struct QuotesArguments {
    std::string project;
    std::string file;
    QuoteOptions options;
    bool dryRun = false;
    bool json = false;
};
Status readQuotesInto(const QuotesArguments &arguments);

struct BidsArguments {
    std::string project;
    std::string option = "baseline";
    bool json = false;
};
Status rankBids(const BidsArguments &arguments);

} // namespace corehour::cli
