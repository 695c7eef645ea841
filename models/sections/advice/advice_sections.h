#pragma once

#include "models/sections/section_input.h"

namespace corehour {

Section decisionSection(const SectionInput &input);
Section poolChartsSection(const SectionInput &input);
Section conditionsSection(const SectionInput &input);
Section tenderSection(const SectionInput &input);
std::string verdictOnBids(const ScoreSheet &sheet, const SectionInput &input);
Section freeFixesSection(const SectionInput &input);
Section freeFixesInBrief(const SectionInput &input);
Section followUpSection(const SectionInput &input);
Section recommendationSection(const SectionInput &input);
Section trustSection(const SectionInput &input);
Section optionsSection(const SectionInput &input);
Section rangesSection(const SectionInput &input);
Text exclusionsText(const SectionInput &input);
Chart costAgainstLoadChart(const SectionInput &input);
Section priceFlipsSection(const SectionInput &input);
Section growthSection(const SectionInput &input);
Table breachTable(const SectionInput &input);
Section searchSection(const SectionInput &input);
Section sweepSection(const SectionInput &input);
Section tornadoSection(const SectionInput &input);
Table costSwingTable(const SectionInput &input);
Table waitSwingTable(const SectionInput &input);

/// As "12 × CPU 2026 + 3 × H200 in January 2029", or "Nothing".
std::string mixName(const Mix &mix, const SearchResult &result, const Scenario &baseline);
/// The headline, and then a few paragraphs. The search must have finished.
Names searchAdvice(const SearchResult &result, const Scenario &baseline);
/// What keeps its best mix from growing, in a sentence or two for each limit that does.
Names searchLimits(const SearchResult &result, const Scenario &baseline);

/// The field's label, or "Demand".
std::string assumptionName(const Swing &swing, const Scenario &design);

/// As "Pool the partitions short and long", for an option.
std::string nameOfChange(const PolicyChange &change, const Scenario &baseline);

/// Why the bid fails, in a sentence for each requirement.
Names reasonsOfFailure(const BidScore &bid, const SectionInput &input);

/// What a reference design that has just been sized costs, and whether it is enough.
std::string referenceDesignText(const Scenario &design, bool isCutToBudget);

} // namespace corehour
