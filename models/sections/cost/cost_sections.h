#pragma once

#include "models/sections/section_input.h"

namespace corehour {

Section cashSection(const SectionInput &input);
Section unknownCashSection(const SectionInput &input);
Table cashByYearTable(const SectionInput &input);
Table fundingOfAllTable(const SectionInput &input);
Section unitCostsSection(const SectionInput &input);
Text costMethodText(const SectionInput &input);
Text costNotesText(const SectionInput &input);
Chart costAgainstWaitChart(const SectionInput &input);
Section capacityChartsSection(const SectionInput &input);
Section capacityTablesSection(const SectionInput &input);
Section designCostSection(const SectionInput &input);
Table billTable(const SectionInput &input);
Section bidsSection(const SectionInput &input);

/// What the design buys, with a section for each day if it has phases.
Table billOfMaterials(const Plan &plan, const Design &design, std::span<const Purchase> purchases);

/// No rows for no bids.
Table bidTable(const Scenario &scenario, std::span<const Bid> bids);
/// How to read that table.
std::string bidExplanation();

/// What a reader must know to trust one design's figures: what is unknown, overspent, left out or assumed.
Names costNotes(const Outcome &outcome);
/// How amounts are counted and rounded.
std::string costMethod(const Scenario &scenario);

/// One design's cash, capacity and standing against the cloud, and all the designs' cash.
std::vector<Chart> designCostCharts(const Outcome &outcome);
Chart cashByDesignChart(const Comparison &comparison);

} // namespace corehour
