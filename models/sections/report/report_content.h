#pragma once

#include "models/sections/outlines.h"

namespace corehour {

/// All that a report says. Users are named only if its settings ask for it.
struct ReportContent {
    struct Part {
        Chapter chapter = Chapter::Recommendation;
        std::string title;
        std::vector<Section> sections;
    };

    /// For the title and the pictures, with its names as the sections have them. Where long ones would crowd the tables
    /// and legends, the options are called “Option A” and so on.
    Comparison comparison;
    /// As Plan::logo.
    std::string logo;
    /// The recommendation first.
    std::vector<Part> chapters;

    const ReportSettings &settings() const { return comparison.baseline().design.scenario.report; }
};

/// It runs the extras that take replays. Fails on a sweep that cannot be made, and when asked to stop.
Result<ReportContent> reportContentOf(Results results, const Progress &progress = {});

} // namespace corehour
