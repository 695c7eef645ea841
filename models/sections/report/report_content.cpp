#include "models/sections/report/report_content.h"

#include "models/project/qt_text.h"
#include "models/scenario/demand/pools.h"
#include "models/sections/report/user_name_mask.h"

namespace corehour {
namespace {

void hideCulprit(LimitCheck &check, const UserNameMask &mask)
{
    if (check.culprit)
        check.culprit->name = mask(check.culprit->name);
}

void hideUsers(Evaluation &evaluation, const UserNameMask &mask)
{
    for (PoolOutlook &outlook : evaluation.pools)
        outlook.pool.name = mask(poolName(outlook.pool));
}

void hideUsers(SearchResult &search, const UserNameMask &mask)
{
    for (SearchPoint &point : search.points)
        hideUsers(point.evaluation, mask);
    for (Pool &pool : search.unservedPools)
        pool.name = mask(poolName(pool));
    const auto hideCulprits = [&mask](std::vector<Obstacle> &obstacles) {
        for (Obstacle &obstacle : obstacles) {
            if (auto *check = std::get_if<LimitCheck>(&obstacle))
                hideCulprit(*check, mask);
        }
    };
    hideCulprits(search.limits.fromTheStart);
    for (auto &[candidate, obstacles] : search.limits.blocked)
        hideCulprits(obstacles);
}

/// Goes through every part of a report's results that can hold a name.
void hideUsers(Results &results, const UserNameMask &mask)
{
    const auto hideEach = [&mask](auto &items, auto name) {
        for (auto &item : items)
            item.*name = mask(item.*name);
    };
    const auto hideInFigures = [&](Outcome &outcome) {
        hideEach(outcome.metrics.gainers.classes, &GroupWaits::name);
        hideEach(outcome.metrics.gainers.accounts, &GroupWaits::name);
        hideEach(outcome.metrics.queueing.waits.byAccount, &NamedFigures::value_type::first);
        hideEach(outcome.metrics.queueing.owners, &OwnerFigures::account);
        for (LimitCheck &check : outcome.limits)
            hideCulprit(check, mask);
    };
    for (Outcome &outcome : results.comparison.options) {
        outcome.design = mask(outcome.design);
        hideInFigures(outcome);
    }
    for (FreeFix &fix : results.freeFixes ? std::span(results.freeFixes->helpful) : std::span<FreeFix>()) {
        hideInFigures(fix.outcome);
        if (fix.pool)
            fix.pool->name = mask(poolName(*fix.pool));
    }
    for (Evaluation &evaluation : results.evaluation ? std::span(results.evaluation->options) : std::span<Evaluation>())
        hideUsers(evaluation, mask);
    for (DesignForecast &design : results.storage.designs) {
        for (TierForecast &forecast : design.tiers)
            forecast.tier.name = mask(nameOf(forecast.tier));
    }
    for (PurgeStudy &study : results.storage.purgeStudies)
        study.tier.name = mask(nameOf(study.tier));
    if (results.backtest)
        hideEach(results.backtest->partitions, &std::pair<std::string, BacktestRow>::first);
    if (results.search)
        hideUsers(*results.search, mask);
}

/// Gives the options letters if they need them, and returns the designs' titles.
Names letterOptions(std::vector<Outcome> &options)
{
    constexpr qsizetype alwaysFits = 30;
    constexpr qsizetype acrossThePage = 160;
    constexpr std::size_t letters = 26;
    qsizetype longest = 0;
    for (const Outcome &option : std::span(options).subspan(1))
        longest = std::max(longest, toQString(option.design.name).size());
    const bool isCrowded = longest > alwaysFits && longest * std::ssize(options) > acrossThePage;

    Names titles;
    for (std::size_t place = 0; place < options.size(); ++place) {
        std::string &name = options[place].design.name;
        titles.push_back(name);
        if (isCrowded && place > 0) {
            const std::size_t index = place - 1;
            name = userText("Option {}", std::string(1 + index / letters, static_cast<char>('A' + index % letters)));
            titles.back() = userText("{}: {}", name, titles.back());
        }
    }
    return titles;
}

} // namespace

Result<ReportContent> reportContentOf(Results results, const Progress &progress)
{
    constexpr std::size_t mostPointsOfAKind = 3;
    const std::vector<ReportChapter> outline = reportOutline(results);
    ExtraOrder order{.design = results.recommendation.winner};
    for (const ReportChapter &chapter : outline)
        order.extras.merge(extrasFor(chapter.sections));

    return withExtras(std::move(results), order, progress).map([&](Results full) {
        const Project &project = full.project;
        const UserNameMask mask = project.plan.baseline.report.namesUsers
                                      ? UserNameMask()
                                      : UserNameMask(*project.workload.jobs, resolveAll(project.plan));
        hideUsers(full, mask);
        const SectionInput input{full, *order.design, mostPointsOfAKind, mask, letterOptions(full.comparison.options)};
        ReportContent content{full.comparison, project.plan.logo};
        for (const ReportChapter &chapter : outline)
            content.chapters.push_back({chapter.chapter, chapter.title, sectionsOf(chapter.sections, input)});
        return content;
    });
}

} // namespace corehour
