#include "models/sections/advice/advice_sections.h"

#include "models/core/cells.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/cluster/writers/export_slurm.h"
#include "models/scenario/demand/pools.h"
#include "models/sections/advice/study_words.h"
#include "models/sections/replay/replay_sections.h"
#include "models/sections/words/wording.h"

#include <set>

namespace corehour {
namespace {

Names slurmLinesOf(const Scenario &design)
{
    Names lines;
    for (const ExportedFile &file : exportSlurm(design).value_or(SlurmExport()).files) {
        for (const std::string &line : splitList(file.text, '\n'))
            lines.push_back(line.starts_with("sacctmgr") ? line : file.name + ": " + line);
    }
    return lines;
}

/// No file states the cap, so where it is set can only be suggested.
std::string capCommandFor(const InferredCap &cap)
{
    constexpr std::array holders{"PerUser", "PerAccount", ""};
    const bool isForAll = cap.holder == CapHolder::Everyone;
    const bool countsJobs = cap.resource == CapResource::Jobs;
    return fmt::format("sacctmgr modify qos {} set {}{}{}={}{}", cap.qos.empty() ? "normal" : cap.qos,
                       isForAll ? "Grp" : "Max", countsJobs ? "Jobs" : "TRES",
                       holders.at(static_cast<std::size_t>(cap.holder)),
                       std::array{"", "cpu=", "gres/gpu="}.at(static_cast<std::size_t>(cap.resource)), 2 * cap.amount);
}

Names linesToChange(const FreeFix &fix, const SectionInput &input)
{
    constexpr std::size_t mostLines = 6;
    constexpr std::size_t longestLine = 400;
    const Scenario &baseline = input.plan().baseline;
    const PolicyChange &change = fix.change;
    if (change.kind == PolicyChange::Kind::RaiseCap)
        return {userText("No file states this cap. Look for it with sacctmgr show qos and sacctmgr show association. "
                         "In a QOS, this raises it:"),
                input.mask(capCommandFor(*findById(baseline.inferred.caps, change.subject)))};

    const Names before = slurmLinesOf(baseline);
    const std::set<std::string> unchanged(before.begin(), before.end());
    Names lines = slurmLinesOf(fix.outcome.design.scenario);
    std::erase_if(lines, [&unchanged](const std::string &line) { return unchanged.contains(line); });
    const std::size_t more = lines.size() - std::min(lines.size(), mostLines);
    lines.resize(lines.size() - more);
    for (std::string &line : lines)
        line = cutTo(longestLine, input.mask(line));
    if (more > 0)
        lines.push_back(userPlural("The option's export for Slurm has {} more line.",
                                   "The option's export for Slurm has {} more lines.", more));
    if (change.kind == PolicyChange::Kind::OpenOwnersNodes || change.kind == PolicyChange::Kind::OpenGpuNodes)
        lines.push_back(
            userText("In job_submit.lua, add the new partition to the jobs of “{}” that ask for {} or less.",
                     nameOf(*findById(input.baseline().partitions, change.subject)), formatDuration(shortJobLimit)));
    if (change.kind == PolicyChange::Kind::Backfill && baseline.inferred.backfillReach)
        lines.push_back(userText("In SchedulerParameters, set bf_continue and raise bf_max_time until sdiag shows "
                                 "passes that reach the end of the queue."));
    return lines;
}

std::string effectOfFix(const FreeFix &fix)
{
    const Cell before = asRoughDuration(fix.waitBefore);
    const Cell after = asRoughDuration(fix.wait);
    return fix.pool ? userText("Today's wait in the pool “{}” goes from {} to {}, a change of {}.", poolName(*fix.pool),
                               before, after, asShareChange(fix.waitChange))
                    : userText("Today's wait goes from {} to {}, a change of {}.", before, after,
                               asShareChange(fix.waitChange));
}

std::string worthOfFix(const FreeFix &fix, const Study &study)
{
    const EqualPurchase &worth = fix.worth;
    if (worth.fallsShort)
        return userText("Doubling the cluster would not do as much.");
    if (worth.nodes == 0)
        return userText("One more node would do as much.");
    return worth.price ? userPlural("That is worth about {} node like today's, or {} at its price.",
                                    "That is worth about {} nodes like today's, or {} at their price.", worth.nodes,
                                    asRoughMoney(worth.price->amount(), study, 2))
                       : userPlural("That is worth about {} node.", "That is worth about {} nodes.", worth.nodes);
}

std::string losersOfFix(const FreeFix &fix)
{
    const std::string losers = losersText(fix.outcome);
    const bool lowersMemory = fix.change.kind == PolicyChange::Kind::DefaultMemory;
    return paragraphOf(
        {losers.empty() ? userText("No account or class of jobs clearly loses.") : losers,
         lowersMemory ? userText("Jobs that really use more than the new default must then ask for it.") : ""});
}

std::string verdictOnFixes(const FreeFixes &fixes, const Demand &demand)
{
    const auto target = static_cast<double>(demand.waitTarget);
    if (fixes.helpful.empty()) {
        const Cell wait = asRoughDuration(fixes.waitToday);
        return paragraphOf(
            {fixes.others.empty()
                 ? userText("The causes of today's wait of {} suggest no change of policy to try.", wait)
                 : userText("No change of policy that was tried clearly shortens today's wait of {}.", wait),
             fixes.missesTarget ? userText("Policy cannot take the place of hardware here.") : ""});
    }
    const FreeFix &best = fixes.helpful.front();
    const bool fallsShort = best.wait > (best.pool ? waitTargetOf(*best.pool, demand) : target);
    return paragraphOf({userPlural("{} change of policy would clearly help, and costs nothing.",
                                   "{} changes of policy would clearly help, and cost nothing.", fixes.helpful.size()),
                        fallsShort ? userText("None of them alone brings the wait within the target of {}.",
                                              asDuration(best.pool ? best.pool->waitTarget.value_or(demand.waitTarget)
                                                                   : demand.waitTarget))
                                   : ""});
}

} // namespace

std::string nameOfChange(const PolicyChange &change, const Scenario &baseline)
{
    const auto partition = [&baseline](const std::string &id) { return nameOf(*findById(baseline.partitions, id)); };
    switch (change.kind) {
    case PolicyChange::Kind::RaiseCap: {
        const InferredCap &cap = *findById(baseline.inferred.caps, change.subject);
        return userText("Double the cap of {} ({})", asCapAmount(cap), capInWords(cap));
    }
    case PolicyChange::Kind::RaiseQosLimits:
        return userText("Double the caps of the QOS “{}”", nameOf(*findById(baseline.qos, change.subject)));
    case PolicyChange::Kind::RaiseAccountLimits:
        return userText("Double the caps of the accounts and users");
    case PolicyChange::Kind::PoolPartitions:
        return userText("Pool the partitions “{}” and “{}”", partition(change.subject), partition(change.other));
    case PolicyChange::Kind::OpenOwnersNodes:
        return userText("Open the owners' nodes to short jobs of “{}”", partition(change.subject));
    case PolicyChange::Kind::OpenGpuNodes:
        return userText("Open the GPU nodes to short jobs of “{}”", partition(change.subject));
    case PolicyChange::Kind::DefaultMemory:
        return userText("Set the default memory of “{}” to {} a core", partition(change.subject),
                        formatMemory(std::get<std::int64_t>(change.changes.front().value)));
    case PolicyChange::Kind::TimeLimit:
        return userText("Limit the jobs of “{}” to {}", partition(change.subject),
                        formatDuration(std::get<std::int64_t>(change.changes.front().value)));
    case PolicyChange::Kind::Backfill:
        break;
    }
    return userText("Let backfill look further");
}

Section freeFixesSection(const SectionInput &input)
{
    const std::optional<FreeFixes> &fixes = input.results.freeFixes;
    if (!fixes)
        return {};
    const Scenario &baseline = input.baseline();
    Section section{userText("Free fixes"), {Text::body(verdictOnFixes(*fixes, baseline.demand))}};
    for (const FreeFix &fix : fixes->helpful) {
        section.blocks.insert(
            section.blocks.end(),
            {Text::heading(nameOfChange(fix.change, baseline)),
             Text::body(paragraphOf({effectOfFix(fix), worthOfFix(fix, input.study()), losersOfFix(fix)})),
             Text::bullets(linesToChange(fix, input))});
    }
    Names others;
    for (const PolicyChange &change : fixes->others)
        others.push_back(nameOfChange(change, baseline));
    section.blocks.emplace_back(Text::note(paragraphOf(
        {others.empty() ? "" : userText("Tried without a clear gain: {}.", joined(others, "; ")),
         others.empty() && fixes->helpful.empty() ? "" : userText("Each change is tried by itself, at today's demand."),
         meaningOfWait(baseline.demand.waitMeasure)})));
    return section;
}

Section freeFixesInBrief(const SectionInput &input)
{
    const std::optional<FreeFixes> &fixes = input.results.freeFixes;
    if (!fixes || fixes->helpful.empty())
        return {};
    const FreeFix &best = fixes->helpful.front();
    return {.blocks = {Text::heading(userText("Before you spend")),
                       Text::body(paragraphOf({userText("A change of policy helps at no cost: {}.",
                                                        nameOfChange(best.change, input.baseline())),
                                               effectOfFix(best), worthOfFix(best, input.study())}))}};
}

} // namespace corehour
