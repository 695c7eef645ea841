#pragma once

#include "models/core/field.h"

namespace corehour {

/// What to do, in plain words.
struct Advice {
    /// As "Recommended: “6 GPU nodes”".
    std::string headline;
    Names paragraphs;
};

} // namespace corehour
