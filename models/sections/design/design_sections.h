#pragma once

#include "models/sections/section_input.h"

namespace corehour {

Section totalsSection(const SectionInput &input);
Table differencesTable(const SectionInput &input);
Section designSection(const SectionInput &input);
Section otherDesignsSection(const SectionInput &input);
Section designTablesSection(const SectionInput &input);
Table baselinePartitionsTable(const SectionInput &input);
Table baselineInterconnectsTable(const SectionInput &input);
Section mainFiguresSection(const SectionInput &input);
Section jobsSection(const SectionInput &input);
Section modelSection(const SectionInput &input);
Section openPointsSection(const SectionInput &input);
Section sourcesSection(const SectionInput &input);

} // namespace corehour
