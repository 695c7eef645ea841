#pragma once

#include "models/core/error.h"

#include <string>

// The tables are those of the window's sections, so this is built into the drawing plugin.

namespace corehour::cli {

struct ExportArguments {
    std::string project;
    std::string output;
    bool designOnly = false;
};
Status exportProjectTables(const ExportArguments &arguments);

} // namespace corehour::cli
