#include "models/scenario/finance.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &FundingSource::describe()
{
    static const Schema schema{
        member<&FundingSource::name>({.key = "name",
                                      .label = "Name",
                                      .help = "Such as Central funds.",
                                      .changesSchedule = false,
                                      .column = true}),
    };
    return schema;
}

const Schema &Finance::describe()
{
    static const Schema schema{
        member<&Finance::discountPercent>({.key = "discount",
                                           .label = "Discount rate",
                                           .help = "For the net present value.",
                                           .unit = "% a year",
                                           .max = 100}),
    };
    return schema;
}

} // namespace corehour
