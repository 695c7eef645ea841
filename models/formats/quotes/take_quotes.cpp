#include "models/formats/quotes/take_quotes.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/formats/catalogue/group_placement.h"
#include "models/formats/catalogue/item_copy.h"
#include "models/formats/quotes/quoted_speed.h"
#include "models/scenario/plan/plan_edit.h"

#include "models/core/quantity_text.h"

namespace corehour {
namespace {

/// A node type that a quote is for, and the design that owns it.
struct Target {
    const Quote *quote = nullptr;
    std::string optionId;
    std::string typeId;
    bool isNew = false;

    std::string path() const { return joinPath("nodeTypes", typeId); }
};

Source sourceOf(const Quote &quote, Basis basis)
{
    const std::string &from = quote.vendor.empty() ? quote.name : quote.vendor;
    return {basis, basis == Basis::Quoted ? userText("The quote of {}.", from)
                                          : userText("From the benchmark results in the quote of {}.", from)};
}

Result<std::vector<Target>> findOrAddTypes(Plan &plan, const Quote &quote)
{
    std::vector<Target> targets;
    for (const Design &design : resolveAll(plan)) {
        if (const NodeType *type = findNodeType(design.scenario, quote.name))
            targets.push_back({&quote, design.id, type->id});
        if (!targets.empty() && design.id == baselineId)
            break;
    }
    if (!targets.empty())
        return targets;
    if (!quote.fields.contains("cores") || !quote.fields.contains("memory"))
        return fail(
            userText("The project has no node type “{}”, and a new one needs its cores and memory.", quote.name));
    return addItem(plan, baselineId, "nodeTypes", quote.name).map([&quote](const std::string &path) {
        return std::vector<Target>{{&quote, baselineId, std::string(lastPathPart(path)), true}};
    });
}

/// As Slurm would have it: "NVIDIA H200 SXM" gives h200.
std::string gpuTypeOf(std::string_view model)
{
    const Names words = splitList(lowerCased(model), ' ');
    const auto numbered =
        std::ranges::find_if(words, [](const std::string &word) { return std::ranges::any_of(word, isDigit); });
    return numbered == words.end() ? joined(words, "_") : *numbered;
}

Result<SourcedValues> gpuFiguresOf(const Quote &quote, const NodeType &type)
{
    SourcedValues figures;
    if (quote.gpuCount.value_or(type.gpuCount()) == 0) {
        if (!type.gpus.empty())
            return fail(userText("“{}” has GPUs. Give a quote without them another name.", nameOf(type)));
        if (!quote.gpuCount && !quote.gpuModel.empty())
            return fail(userText("Say how many GPUs it has, as in “4 × {}”.", quote.gpuModel));
        return figures;
    }
    if (type.gpus.size() > 1 && (quote.gpuCount.value_or(type.gpuCount()) != type.gpuCount() || quote.gpuWatts))
        return fail(userText("“{}” has GPUs of several models, so edit them in its form.", nameOf(type)));
    if (type.gpus.size() > 1)
        return figures;
    const std::string path = joinPath("gpus", type.gpus.empty() ? "gpu" : type.gpus.front().id);
    const std::string model = gpuTypeOf(quote.gpuModel);
    if (quote.gpuCount)
        figures.push_back({joinPath(path, "count"), *quote.gpuCount});
    if (!model.empty() && (type.gpus.empty() || lowerCased(type.gpus.front().name).find(model) == std::string::npos))
        figures.push_back({joinPath(path, "name"), model});
    if (quote.gpuWatts)
        figures.push_back({joinPath(path, "watts"), *quote.gpuWatts});
    return figures;
}

Status setHardware(Plan &plan, const Target &target)
{
    const Quote &quote = *target.quote;
    const NodeType type = *findById(resolve(plan, target.optionId).scenario.nodeTypes, target.typeId);
    return gpuFiguresOf(quote, type).and_then([&](SourcedValues figures) {
        for (const auto &[key, value] : quote.fields) {
            // Vendors count cores, where a type may count hardware threads.
            figures.push_back(
                {key, key == "cores" ? Value(std::get<std::int64_t>(value) * type.threadsPerCore) : value});
        }
        for (SourcedValue &figure : figures)
            figure.source = sourceOf(quote, Basis::Quoted);
        const auto price = quote.fields.find("price");
        if (price != quote.fields.end() && std::get<Money>(price->second) != type.price
            && !quote.fields.contains("priceDate"))
            figures.push_back({"priceDate"});
        return SourcedItem(plan, target.optionId, target.path()).setAll(figures);
    });
}

Status setSpeeds(Plan &plan, const Target &target, std::span<const Quote> all)
{
    const Scenario scenario = resolve(plan, target.optionId).scenario;
    const auto speeds = speedsOf(*target.quote, all, scenario);
    if (!speeds)
        return failureOf(speeds);
    std::vector<Benchmark> benchmarks = findById(scenario.nodeTypes, target.typeId)->benchmarks;
    SourcedItem item(plan, target.optionId, target.path());
    for (const auto &[classId, speed] : *speeds) {
        if (std::ranges::count(benchmarks, classId, &Benchmark::jobClass) == 0)
            benchmarks.push_back(
                {makeId(classId, [&](const std::string &id) { return findById(benchmarks, id); }), classId});
        const std::string path =
            joinPath("benchmarks", std::ranges::find(benchmarks, classId, &Benchmark::jobClass)->id);
        const Status set = item.setAll({{joinPath(path, "class"), classId},
                                        {joinPath(path, "speed"), speed, sourceOf(*target.quote, Basis::Measured)}});
        if (!set)
            return fail(userText("Its speed for “{}” comes to {}. {}", classId, formatExact(speed), set.error().cause));
    }
    return {};
}

Status addGroup(Plan &plan, const Target &target)
{
    const Scenario scenario = plan.baseline;
    const NodeType &type = *findById(scenario.nodeTypes, target.typeId);
    const NodeGroup *similar = mostSimilarGroup(scenario, type);
    SourcedValues figures = similar ? placeBeside(*similar, type, scenario) : SourcedValues();
    figures.push_back({"type", type.id});
    figures.push_back({"count", std::int64_t{0}});
    return addItem(plan, baselineId, "groups", type.name).and_then([&](const std::string &path) {
        if (Names &candidates = plan.baseline.search.candidates; !candidates.empty())
            candidates.emplace_back(lastPathPart(path));
        return SourcedItem(plan, baselineId, path).setAll(figures);
    });
}

std::string labelOf(const Scenario &scenario, const NodeType &type, const std::string &path, const Member &member)
{
    if (!isWithin(path, "benchmarks"))
        return member.label.text();
    const std::string &classId = findById(type.benchmarks, lastPathPart(parentPath(path)))->jobClass;
    const JobClass *jobClass = findById(scenario.jobClasses, classId);
    return userText("Speed for {}", jobClass ? nameOf(*jobClass) : classId);
}

void listChanges(const Plan &before, const Plan &after, const Target &target, Table &table)
{
    const Design design = resolve(after, target.optionId);
    const NodeType &type = *findById(design.scenario.nodeTypes, target.typeId);
    const NodeType former =
        target.isNew ? NodeType() : *findById(resolve(before, target.optionId).scenario.nodeTypes, target.typeId);
    const std::string title =
        target.optionId == baselineId ? nameOf(type) : userText("{}, in {}", nameOf(type), design.name);
    table.addSection(target.isNew ? userText("{} (new)", title) : title);
    const std::size_t rows = table.rows.size();
    forEachValue(type, [&](const std::string &path, const Location &at) {
        const auto was = locate(former, path);
        const bool isSame = was ? was->value() == at.value() : isEmpty(at.value());
        if ((isSame && !(target.isNew && target.quote->fields.contains(path))) || path == "name"
            || at.member->key == "class")
            return;
        table.add({labelOf(design.scenario, type, path, *at.member),
                   was && !target.isNew ? displayValue(*at.member, was->value()) : "",
                   displayValue(*at.member, at.value())});
    });
    if (target.isNew) {
        const NodeGroup &group = *std::ranges::find(design.scenario.groups, type.id, &NodeGroup::type);
        table.add({userText("Partitions"), "", group.partitions.empty() ? userText("none") : joined(group.partitions)});
    }
    if (table.rows.size() == rows)
        table.add({userText("No change"), "", ""});
}

Names notesOn(const QuoteSheet &sheet, const Scenario &scenario)
{
    Names unread;
    bool mayBeBenchmark = false;
    for (const QuoteHeading &heading : sheet.headings) {
        if (heading.column == QuoteColumn::Unknown && !heading.text.empty()) {
            unread.push_back(userText("“{}”", heading.text));
            mayBeBenchmark = mayBeBenchmark
                             || matchesAny({"*time*", "*speed*", "*bench*", "*laufzeit*", "*geschwindigkeit*"},
                                           lowerCased(heading.text));
        }
    }
    Names notes;
    if (!unread.empty())
        notes.push_back(userText("Not read: {}.", joined(unread)));
    Names classes;
    std::ranges::transform(scenario.jobClasses, std::back_inserter(classes), nameOf<JobClass>);
    if (mayBeBenchmark) {
        notes.push_back(
            userText("A benchmark's heading is a job class followed by “time” or “speed”. The project's classes: {}.",
                     classes.empty() ? userText("none yet") : joined(classes)));
    }
    return notes;
}

Result<std::vector<Target>> setAllHardware(Plan &plan, std::span<const Quote> quotes)
{
    std::vector<Target> all;
    for (const Quote &quote : quotes) {
        const auto targets = findOrAddTypes(plan, quote);
        if (!targets)
            return fail(targets.error().cause, {}, quote.line);
        for (const Target &target : *targets) {
            if (std::ranges::any_of(all, [&](const Target &each) {
                    return each.typeId == target.typeId && each.optionId == target.optionId;
                }))
                return fail(userText("There are two quotes for “{}”. Give each a name of its own.", quote.name), {},
                            quote.line);
            const Status set =
                setHardware(plan, target).and_then([&] { return target.isNew ? addGroup(plan, target) : Status(); });
            if (!set)
                return fail(set.error().cause, {}, quote.line);
            all.push_back(target);
        }
    }
    return all;
}

} // namespace

Result<TakenQuotes> takeQuotes(const Plan &plan, std::string_view text, const QuoteOptions &options)
{
    const auto sheet = readQuoteSheet(text, plan.baseline.jobClasses);
    const auto quotes =
        sheet.and_then([&](const QuoteSheet &read) { return readQuotes(read, plan.baseline.study.currency, options); });
    if (!quotes)
        return failureOf(quotes);
    TakenQuotes taken{plan, {.headings = {"", userText("Now"), userText("Quoted")}}, notesOn(*sheet, plan.baseline)};
    const auto targets = setAllHardware(taken.plan, *quotes);
    if (!targets)
        return failureOf(targets);
    for (const Target &target : *targets) {
        if (const Status set = setSpeeds(taken.plan, target, *quotes); !set)
            return fail(set.error().cause, {}, target.quote->line);
        listChanges(plan, taken.plan, target, taken.changes);
    }
    return taken;
}

} // namespace corehour
