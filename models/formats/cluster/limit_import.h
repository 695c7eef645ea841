#pragma once

#include "models/formats/cluster/fields.h"
#include "models/scenario/policy/access.h"

// The limits that QOS and associations share.

namespace corehour::cluster {

/// MaxWall and MaxTRES.
void readLimit(Fields &fields, JobLimit &limit);

/// The keys are the prefix, then what is limited, then the suffix: GrpJobs, or MaxTRESPerUser.
void readLimit(Fields &fields, std::string_view prefix, std::string_view suffix, UsageLimit &limit);

} // namespace corehour::cluster
