#include "models/formats/history/column_mapping.h"

#include "models/core/strings.h"
#include "models/formats/text/word_list.h"

#include <algorithm>

namespace corehour {
namespace {

std::string plainHeading(std::string_view heading)
{
    std::string plain = lowerCased(heading);
    std::erase_if(plain, [](char c) { return !isDigit(c) && (c < 'a' || c > 'z'); });
    return plain;
}

std::vector<std::string> plainHeadings(std::span<const std::string> headings)
{
    std::vector<std::string> plain(headings.size());
    std::ranges::transform(headings, plain.begin(), plainHeading);
    return plain;
}

struct FormColumn {
    TableForm form;
    Column column;
    std::string_view heading;
    std::string_view unit;
};

/// Where these programs' headings mean something else than in other tables.
constexpr auto formColumns = std::to_array<FormColumn>({
    {TableForm::Jobcomp, Column::Limit, "timelimit", "seconds"},
    {TableForm::Jobcomp, Column::Nodes, "totalnodes", ""},
    {TableForm::Jobcomp, Column::NodeList, "nodes", ""},
    {TableForm::Slurmdb, Column::Limit, "timelimit", "minutes"},
    {TableForm::Slurmdb, Column::Memory, "memreq", "mib"},
    {TableForm::XdmodWarehouse, Column::Cluster, "resource", ""},
    {TableForm::XdmodWarehouse, Column::Elapsed, "walltime", "seconds"},
    {TableForm::XdmodWarehouse, Column::Limit, "requestedwalltime", "seconds"},
    {TableForm::XdmodWarehouse, Column::Memory, "requestedmemory", "bytes"},
});

TableForm formOf(std::span<const std::string> headings)
{
    for (const std::string &heading : headings) {
        if (isOneOf(heading, "id_job job_db_inx"))
            return TableForm::Slurmdb;
        if (heading == "@end")
            return TableForm::Jobcomp;
        if (isOneOf(heading, "Local Job Id,Submit Time (Timestamp)", ','))
            return TableForm::XdmodWarehouse;
    }
    return TableForm::Other;
}

std::optional<ColumnSource> sourceInForm(TableForm form, Column column, std::span<const std::string> plain)
{
    for (const FormColumn &known : formColumns) {
        const auto found =
            known.form == form && known.column == column ? std::ranges::find(plain, known.heading) : plain.end();
        if (found != plain.end())
            return ColumnSource{.index = static_cast<std::size_t>(found - plain.begin()),
                                .unit = unitNamed(column, known.unit)};
    }
    return std::nullopt;
}

/// The unit in the last word of a heading such as "Run time (h)" or "mem_gb".
const CellUnit *unitInHeading(Column column, std::string_view heading)
{
    const std::size_t gap = heading.find_last_of(" _([");
    return gap == std::string_view::npos ? nullptr : unitNamed(column, plainHeading(heading.substr(gap)));
}

std::optional<ColumnSource> findByName(Column column, std::string_view name, std::span<const std::string> plain)
{
    if (const auto exact = std::ranges::find(plain, name); exact != plain.end())
        return ColumnSource{.index = static_cast<std::size_t>(exact - plain.begin())};
    for (std::size_t index = 0; index < plain.size(); ++index) {
        if (!plain[index].starts_with(name))
            continue;
        const std::string_view ending = std::string_view(plain[index]).substr(name.size());
        if (const CellUnit *unit = unitNamed(column, ending))
            return ColumnSource{.index = index, .unit = unit};
        if (infoOf(column).kind == CellKind::Instant && isOneOf(ending, "timestamp stamp ts epoch unix utc"))
            return ColumnSource{.index = index, .isGuess = true};
    }
    return std::nullopt;
}

/// A total is better than an amount for each node or CPU.
std::optional<ColumnSource> findByResource(Column column, std::span<const std::string> plain)
{
    std::optional<ColumnSource> best;
    for (std::size_t index = 0; index < plain.size(); ++index) {
        const auto heading = parseResourceHeading(column, plain[index]);
        if (heading && (!best || heading->per < best->per))
            best = {.index = index, .unit = heading->unit, .per = heading->per, .isGuess = true};
    }
    return best;
}

/// Of a heading that the user has chosen, whatever else it says.
CountedPer basisInHeading(std::string_view heading)
{
    const std::string plain = plainHeading(heading);
    const auto has = [&plain](std::string_view words) { return plain.find(words) != std::string::npos; };
    if (has("pernode") || has("perhost"))
        return CountedPer::Node;
    return has("percpu") || has("percore") || has("perslot") ? CountedPer::Cpu : CountedPer::Job;
}

std::optional<ColumnSource> guessSource(const ColumnInfo &info, std::span<const std::string> plain)
{
    for (const auto *names : {&info.sacctHeadings, &info.otherHeadings}) {
        for (const std::string_view name : *names) {
            if (auto source = findByName(info.column, name, plain)) {
                source->isGuess = source->isGuess || names == &info.otherHeadings;
                return source;
            }
        }
    }
    return findByResource(info.column, plain);
}

std::optional<std::size_t> indexOfHeading(std::span<const std::string> headings, std::string_view wanted)
{
    const auto found = std::ranges::find_if(
        headings, [wanted](const std::string &heading) { return equalsIgnoringCase(heading, wanted); });
    return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

Result<ColumnSource> chosenSource(Column column, const ColumnChoice &choice, std::span<const std::string> headings)
{
    const std::size_t position = parseNumber<std::size_t>(choice.heading).value_or(0);
    const std::size_t index = indexOfHeading(headings, choice.heading).value_or(position - 1);
    if (index >= headings.size())
        return fail(userText("There is no column “{}” to read as {}.", choice.heading, infoOf(column).key));
    const CellUnit *unit =
        choice.unit.empty() ? unitInHeading(column, headings[index]) : unitNamed(column, choice.unit);
    if (!unit && !choice.unit.empty())
        return fail(userText("“{}” is not a unit for {}.", choice.unit, infoOf(column).key));
    return ColumnSource{
        .index = index, .unit = unit, .per = basisInHeading(headings[index]), .isUnitChosen = !choice.unit.empty()};
}

} // namespace

Status addColumnChoice(ColumnMapping &mapping, std::string_view text)
{
    const std::size_t equals = text.find('=');
    const std::string key = lowerCased(trimmed(text.substr(0, equals)));
    const auto info = std::ranges::find(mappableColumns(), key, &ColumnInfo::key);
    if (equals == std::string_view::npos || info == mappableColumns().end()) {
        std::vector<std::string> keys;
        for (const ColumnInfo &known : mappableColumns())
            keys.emplace_back(known.key);
        return fail(userText("“{}” is not FIELD=HEADING with one of these fields: {}.", text, joined(keys)));
    }
    const std::string_view heading = trimmed(text.substr(equals + 1));
    const std::size_t colon = heading.rfind(':');
    const CellUnit *unit =
        colon == std::string_view::npos ? nullptr : unitNamed(info->column, heading.substr(colon + 1));
    mapping[info->column] = unit ? ColumnChoice{std::string(heading.substr(0, colon)), std::string(unit->name)}
                                 : ColumnChoice{std::string(heading), {}};
    return {};
}

Result<ColumnSources> findColumns(std::span<const std::string> headings, const ColumnMapping &choices)
{
    ColumnSources sources;
    std::vector<std::string> unclaimed = plainHeadings(headings);
    for (const auto &[column, choice] : choices) {
        if (choice.heading.empty())
            continue;
        const auto source = chosenSource(column, choice, headings);
        if (!source)
            return failureOf(source);
        sources[column] = *source;
        unclaimed[source->index].clear();
    }
    const TableForm form = formOf(headings);
    for (const ColumnInfo &info : mappableColumns()) {
        std::optional<ColumnSource> &source = sources[info.column];
        if (!choices.contains(info.column)) {
            const auto known = sourceInForm(form, info.column, unclaimed);
            source = known ? known : guessSource(info, unclaimed);
        }
        if (!source)
            continue;
        source->heading = headings[source->index];
        source->form = form;
        source->isUtc = form == TableForm::Jobcomp || plainHeading(source->heading).ends_with("utc");
    }
    return sources;
}

std::size_t countKnownHeadings(std::span<const std::string> headings, const ColumnMapping &choices)
{
    const std::vector<std::string> plain = plainHeadings(headings);
    return std::ranges::count_if(mappableColumns(), [&](const ColumnInfo &info) {
        const auto choice = choices.find(info.column);
        const bool isChosen = choice != choices.end() && !choice->second.heading.empty()
                              && !isDigit(choice->second.heading.front())
                              && indexOfHeading(headings, choice->second.heading);
        return isChosen || guessSource(info, plain);
    });
}

bool isFreeTextHeading(std::string_view heading)
{
    constexpr std::array<std::string_view, 15> names{
        "jobname", "name",  "comment", "admincomment", "systemcomment", "constraints", "submitline", "workdir",
        "wckey",   "extra", "stdin",   "stdout",       "stderr",        "container",   "licenses"};
    return std::ranges::find(names, plainHeading(heading)) != names.end();
}

Status checkEssentialColumns(const ColumnSources &sources, bool needsDates)
{
    using enum Column;
    std::vector<std::string> missing;
    if (needsDates && !sources[Submit] && !sources[Eligible] && !sources[Start] && !sources[End])
        missing.emplace_back(infoOf(Submit).key);
    if (!sources[Elapsed] && !(sources[Start] && sources[End]))
        missing.emplace_back(infoOf(Elapsed).key);
    if (!sources[Cpus] && !sources[RequestedCpus] && !sources[AllocatedTres] && !sources[RequestedTres])
        missing.emplace_back(infoOf(Cpus).key);
    if (missing.empty())
        return {};
    return fail(userText("No column was found for: {}. Export the jobs again with these, or say which columns hold "
                         "them (--column {}=HEADING).",
                         joined(missing), missing.front()));
}

} // namespace corehour
