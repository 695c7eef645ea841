#include "models/scenario/plan/tender.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &ScoreWeights::describe()
{
    static const Schema schema{
        member<&ScoreWeights::throughput>(
            {.key = "throughput",
             .label = Phrase("Throughput"),
             .help = Phrase("The weight of the demand that a bid carries within the wait target."),
             .max = 1000}),
        member<&ScoreWeights::wait>({.key = "wait",
                                     .label = Phrase("Waits"),
                                     .help = Phrase("The weight of the waits through the years."),
                                     .max = 1000}),
        member<&ScoreWeights::cost>({.key = "cost",
                                     .label = Phrase("Whole-life cost"),
                                     .help = Phrase("The weight of the price with the running costs."),
                                     .max = 1000}),
    };
    return schema;
}

const Schema &Tender::describe()
{
    static const Schema schema{
        member<&Tender::leastCores>({.key = "cores",
                                     .label = Phrase("Fewest cores"),
                                     .help = Phrase("A bid with fewer fails."),
                                     .whenEmpty = Phrase("no limit")}),
        member<&Tender::leastGpus>({.key = "gpus",
                                    .label = Phrase("Fewest GPUs"),
                                    .help = Phrase("A bid with fewer fails."),
                                    .whenEmpty = Phrase("no limit")}),
        member<&Tender::leastStorageTb>({.key = "storage",
                                         .label = Phrase("Least storage"),
                                         .help = Phrase("A bid with less fails."),
                                         .unit = Phrase("TB"),
                                         .whenEmpty = Phrase("no limit")}),
        member<&Tender::deliveredBy>({.key = "deliveredBy",
                                      .label = Phrase("Delivered by"),
                                      .help = Phrase("A bid that comes later fails."),
                                      .whenEmpty = Phrase("no limit")}),
        member<&Tender::terabytesPerYear>(
            {.key = "terabytesPerYear",
             .label = Phrase("New data a year"),
             .help = Phrase("What users leave on scratch. The reference design's storage is sized for it."),
             .unit = Phrase("TB"),
             .max = 1e8,
             .whenEmpty = Phrase("not set")}),
        member<&Tender::isNewCluster>(
            {.key = "newCluster",
             .label = Phrase("There is no cluster today"),
             .help = Phrase("The baseline is then only a reference design, against which the bids are measured."),
             .advanced = true}),
        member<&Tender::weights>({.key = "weights",
                                  .label = Phrase("Weights of the score"),
                                  .help = Phrase("Only their proportions count.")}),
    };
    return schema;
}

const Schema &BidTerms::describe()
{
    static const Schema schema{
        member<&BidTerms::vendor>(
            {.key = "vendor", .label = Phrase("Vendor"), .help = Phrase("Shown on the score sheet.")}),
        member<&BidTerms::deliveredOn>({.key = "deliveredOn",
                                        .label = Phrase("Delivery"),
                                        .help = Phrase("The day on which the system would run its first jobs."),
                                        .whenEmpty = Phrase("unknown")}),
        member<&BidTerms::lumpSum>({.key = "lumpSum",
                                    .label = Phrase("Lump sum"),
                                    .help = Phrase("One price for all the items that have none of their own."),
                                    .max = 1e12,
                                    .whenEmpty = Phrase("priced by item")}),
    };
    return schema;
}

} // namespace corehour
