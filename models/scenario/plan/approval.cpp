#include "models/scenario/plan/approval.h"

#include "models/core/describe.h"

namespace corehour {

// No form shows these, so they have no labels.

const Schema &MonthForecast::describe()
{
    static const Schema schema{
        member<&MonthForecast::pool>({.key = "pool"}),
        member<&MonthForecast::month>({.key = "month"}),
        member<&MonthForecast::demand>({.key = "demand", .max = 1e15}),
        member<&MonthForecast::wait>({.key = "waitSeconds", .max = 1e15}),
    };
    return schema;
}

const Schema &Approval::describe()
{
    static const Schema schema{
        member<&Approval::optionId>({.key = "option"}),
        member<&Approval::optionName>({.key = "name"}),
        member<&Approval::approvedOn>({.key = "approvedOn"}),
        member<&Approval::measure>(*findMember(Demand::describe(), "waitMeasure")),
        member<&Approval::nodeTypes>({.key = "nodeTypes"}),
        member<&Approval::groups>({.key = "groups"}),
        member<&Approval::pools>({.key = "pools"}),
        member<&Approval::months>({.key = "months"}),
    };
    return schema;
}

} // namespace corehour
