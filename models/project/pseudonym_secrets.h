#pragma once

#include "models/formats/history/pseudonyms.h"

namespace corehour {

/// Under the secret with this id, from the user's data folder. For an empty id, under the user's first secret, which is
/// made if need be. Fails, saying what to copy where, if the secret is not on this machine.
Result<Pseudonyms> pseudonymsFor(const std::string &keyId);

} // namespace corehour
