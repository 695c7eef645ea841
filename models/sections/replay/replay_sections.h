#pragma once

#include "models/sections/section_input.h"

namespace corehour {

Section backtestSection(const SectionInput &input);
Chart backtestUseChart(const SectionInput &input);
Table backtestWeekTable(const SectionInput &input);
Table backtestBriefTable(const SectionInput &input);
Table backtestPartitionTable(const SectionInput &input);
Section inferredRulesSection(const SectionInput &input);
Section waitSplitSection(const SectionInput &input);
Section waitSplitByMonthSection(const SectionInput &input);
Section recordedUseSection(const SectionInput &input);
Section unfinishedSection(const SectionInput &input);
Section findingsSection(const SectionInput &input);
Section summarySection(const SectionInput &input);
Text generatedJobsText(const SectionInput &input);
Section throughputSection(const SectionInput &input);
Section waitsSection(const SectionInput &input);
Section causesSection(const SectionInput &input);
Section gainersSection(const SectionInput &input);
Chart accountGainChart(const SectionInput &input);
Table classWaitTable(const SectionInput &input);
Section runTimesSection(const SectionInput &input);
Section ownersSection(const SectionInput &input);
Section waitsInDetailSection(const SectionInput &input);
Section useInDetailSection(const SectionInput &input);
Section chargesSection(const SectionInput &input);

// Sentences that the advice uses too.

bool hasGeneratedJobs(const Results &results);
/// Which jobs and which dates the figures cover, and what the ranges mean.
std::string scopeOf(const Comparison &comparison);
/// The grade of trust, its grounds, and what follows from it.
std::string trustVerdict(const Backtest &backtest, WaitMeasure measure);
/// How much of the recorded wait more nodes can remove, and what the rest is. Empty where no job waited.
std::string moneyAndTheWait(const WaitSplit &split, WaitMeasure measure);

/// As "Each user, in the QOS normal".
std::string capInWords(const InferredCap &cap);
Cell asCapAmount(const InferredCap &cap);
/// The job classes that clearly wait longer under the option; empty if none does.
std::string losersText(const Outcome &outcome);
/// How much longer or shorter the jobs run, and why. Empty if there is next to no change.
std::string runTimeFinding(const RunTimeEffect &effect);

/// Why one job waited and what became of it, in a few sentences.
std::string storyOf(const ReplayDetails &details, JobIndex job);

} // namespace corehour
