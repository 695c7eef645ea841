#pragma once

#include "models/sections/sections.h"

namespace corehour {

// Which sections each output holds, and in what order. The outputs only lay them out.

struct OutlinePart {
    std::string title;
    SectionIds sections;

    struct Fold {
        std::string title;
        SectionIds sections;
    };
    /// In the window, these follow folded away.
    std::vector<Fold> folds;

    SectionIds allSections() const;
};

/// The window's tabs of results.
std::vector<OutlinePart> resultTabs();
/// The window's tabs on one design's replay.
std::vector<OutlinePart> detailTabs();

/// A page of the window, or a command's output.
enum class View {
    BacktestPage,
    AfterImport,
    CostPage,
    TornadoPage,
    BacktestCommand,
    CompareCommand,
    CostCommand,
    DesignCostCommand,
    DetailsCommand,
    RoomCommand,
    TornadoCommand,
};

SectionIds outlineOf(View view);

struct ReportChapter : OutlinePart {
    Chapter chapter = Chapter::Recommendation;
};

/// The chapters that the report's settings ask for.
std::vector<ReportChapter> reportOutline(const Results &results);

/// Where a section's tables go in the workbook, and what their CSV files are called. All of it is English.
struct ExportedSection {
    /// Empty to give each table a sheet by its caption.
    std::string_view sheet;
    SectionId id{};
    /// Tells a sheet's tables apart. Nothing for their first headings. One design's tables have its name in front.
    std::optional<std::string_view> subtitle = "";
};

std::vector<ExportedSection> exportOutline(const Results &results);

} // namespace corehour
