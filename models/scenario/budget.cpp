#include "models/scenario/budget.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &Budget::describe()
{
    static const Schema schema{
        member<&Budget::name>({.key = "name",
                               .label = "Name",
                               .help = "Such as Monthly allocation.",
                               .changesSchedule = false,
                               .column = true}),
    };
    return schema;
}

} // namespace corehour
