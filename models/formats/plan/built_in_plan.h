#pragma once

#include "models/scenario/plan/plan.h"

namespace corehour {

/// A template or a catalogue file with its names, summary and notes in the current language. Ids stay as they are,
/// and so do the names by which jobs ask for something.
Plan inCurrentLanguage(Plan builtIn);

} // namespace corehour
