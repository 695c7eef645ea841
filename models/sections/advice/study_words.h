#pragma once

#include "models/analysis/replay/trust.h"
#include "models/sections/section_input.h"
#include "models/sections/words/wording.h"
#include "models/study/price_flips.h"

namespace corehour {

// Words that the advice on options, on mixes and on sweeps shares.

/// Whether the choice is among bids, or will be: staying as things are is then no option.
bool isTender(const SectionInput &input);

/// Nothing without a backtest, or without recorded waits.
std::optional<Trust> trustInWaits(const Results &results);

/// As "Wait, weighted by core-hours".
std::string waitLabel(WaitMeasure measure);
/// These two are sentences.
std::string meaningOfWait(WaitMeasure measure);
std::string targetText(const Demand &demand);

/// Whether the history lacks the pool's jobs only because it does not say which jobs used GPUs.
bool isUnrecorded(const Pool &pool, const SectionInput &input);

/// As "1.24 ± 0.05 ×", or "over 8 ×" at the end of the range that is tried. A dash for no loads.
Cell asLoad(std::span<const double> loads);
Cell asWait(const Evaluation &evaluation);
/// As "41 of 60 (30 to 52)".
Cell asMonthsWithin(const MissedMonths &missed, const Study &study);
/// A share of the work, or "none".
Cell asUnrunnable(const Evaluation &evaluation);
/// How far a design is from the best by the goal's figure.
Cell asGap(const Evaluation &design, const Evaluation &best, SearchGoal goal);

/// For a design's full name, where it must leave room for more on the page.
constexpr std::size_t longestTitle = 150;

/// On the history's replay, by the plan's measure. Nothing if no job is scored.
std::optional<double> replayedWait(const Outcome &outcome);

const std::string &nodeTypeName(const PriceFlip &flip, const Comparison &comparison);

/// Empty where the two wait alike.
std::string waitChangeText(const Evaluation &before, const Evaluation &after);

/// From when the design misses its targets under middle growth, and in which pool first.
std::string lifeText(const std::string &name, const Evaluation &evaluation, const Study &study);

/// Which day, which demand and which replicas the figures stand for.
std::string basisText(const EvaluationBasis &basis, const Scenario &baseline);

/// The nodes to order instead, where the new price only breaks the budget.
std::optional<std::int64_t> smallerOrderFor(const PriceFlip &flip, const Comparison &comparison);

/// Without those that drop a dear node where dropping a cheaper one would do.
std::vector<PriceFlip> flipsWorthTelling(const SectionInput &input);

bool isHeldForLong(const PoolOutlook &outlook, const Demand &demand);
/// Empty unless a noticeable part of a pool's wait does not count against its target.
std::string heldWaitText(const Evaluation &evaluation, const Scenario &baseline);

/// Then the size of the gap tells only that a queue is overloaded.
bool isFarBehind(const Estimate &gapInStrain);

} // namespace corehour
