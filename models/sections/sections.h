#pragma once

#include "models/project/extras.h"
#include "models/sections/section_input.h"

namespace corehour {

using SectionIds = std::vector<SectionId>;

/// What these sections need of the results, beyond what every run gives.
std::set<Extra> extrasFor(const SectionIds &ids);

/// Of which designs the sections are made that are of one.
enum class Designs { InFocus, Each };

/// In the current language. A section has no blocks where the results hold nothing for it.
std::vector<Section> sectionsOf(const SectionIds &ids, const SectionInput &input, Designs designs = Designs::InFocus);

/// What a page or a command asks for.
struct SectionOrder {
    SectionIds ids;
    /// The place of the design in focus, or nothing for each.
    std::optional<std::size_t> design;
    std::size_t mostRows = std::numeric_limits<std::size_t>::max();
    /// See ExtraOrder.
    bool isRequired = false;
    /// Those to go without for now.
    std::set<Extra> pending;
};

/// Works out the extras that the sections need, which takes time, and then makes them.
Result<std::vector<Section>> sectionsFor(const Results &results, const SectionOrder &order,
                                         const Progress &progress = {});

/// Every id, in order.
SectionIds allSectionIds();

} // namespace corehour
