#pragma once

#include "models/scenario/policy/partition.h"

namespace corehour {

/// What a job that asks for no memory is given. At most one of the two is above zero.
struct DefaultMemory {
    Mebibytes perNodeMib = 0;
    Mebibytes perCoreMib = 0;
};

inline DefaultMemory defaultMemoryUnder(const MemoryRules &rules)
{
    if (rules.defaultPerNodeMib && !rules.defaultPerCoreMib)
        return {.perNodeMib = *rules.defaultPerNodeMib};
    return {.perCoreMib = rules.defaultPerCoreMib.value_or(rules.maxPerCoreMib.value_or(0))};
}

} // namespace corehour
