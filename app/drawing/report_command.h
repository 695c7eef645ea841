#pragma once

#include "models/core/error.h"

#include <string>

// These need Qt's graphics, so they are built into the drawing plugin.

namespace corehour::cli {

struct ReportArguments {
    std::string project;
    bool quick = false;
    std::string output;
    /// Empty for the project's.
    std::string paper;
    /// Empty for the user's.
    std::string language;
};
Status exportReport(const ReportArguments &arguments);

struct LogoArguments {
    std::string project;
    std::string picture;
    bool remove = false;
};
Status setLogo(const LogoArguments &arguments);

} // namespace corehour::cli
