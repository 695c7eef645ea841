#include "models/formats/history/resource_heading.h"

#include "models/formats/text/text_taking.h"

namespace corehour {
namespace {

struct HeadingWords {
    ResourceHeading heading;
    bool isAsked = false;
    bool isUsed = false;
    bool isCounted = false;
};

/// Longer words come before those that they begin with.
bool takeAnyOf(std::string_view &text, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [&text](std::string_view word) { return takePrefix(text, word); });
}

bool takeQualifier(std::string_view &text, HeadingWords &words)
{
    if (takeAnyOf(text, {"requested", "request", "required", "req", "asked"}))
        words.isAsked = true;
    else if (takePrefix(text, "used"))
        words.isUsed = true;
    else if (takeAnyOf(text, {"numberof", "number", "num", "count", "cnt", "noof", "nr", "nb"}))
        words.isCounted = true;
    else if (takeAnyOf(text, {"pernode", "perhost"}))
        words.heading.per = CountedPer::Node;
    else if (takeAnyOf(text, {"percpu", "percore", "perslot"}))
        words.heading.per = CountedPer::Cpu;
    else
        return takeAnyOf(text, {"allocated", "alloc", "assigned", "total", "perjob", "job"});
    return true;
}

/// TotalCPU is a time and alloc_node a name, so one CPU or node is a count only with a word that makes it one.
struct ResourceNouns {
    std::vector<std::string_view> plural;
    std::vector<std::string_view> singular;
};

const ResourceNouns *nounsOf(Column column)
{
    static const ResourceNouns cpus{{"cpucores", "cpus", "cores", "processors", "procs", "slots"},
                                    {"cpu", "core", "proc"}};
    static const ResourceNouns nodes{{"nodes"}, {"node", "hosts"}};
    static const ResourceNouns gpus{{"gpus", "gpu"}, {}};
    static const ResourceNouns memory{{"memory", "mem", "ram"}, {}};
    static const ResourceNouns time{{"walltime", "wallclock", "wall", "runtime", "time", "duration"}, {}};
    switch (column) {
    case Column::Cpus:
    case Column::RequestedCpus:
        return &cpus;
    case Column::Nodes:
    case Column::RequestedNodes:
        return &nodes;
    case Column::Gpus:
    case Column::RequestedGpus:
        return &gpus;
    case Column::Memory:
        return &memory;
    case Column::Limit:
        return &time;
    default:
        return nullptr;
    }
}

std::optional<HeadingWords> wordsAround(std::string_view noun, std::string_view plain, Column column)
{
    const std::size_t at = plain.find(noun);
    if (at == std::string_view::npos)
        return std::nullopt;
    HeadingWords words;
    std::string_view before = plain.substr(0, at);
    std::string_view after = plain.substr(at + noun.size());
    while (takeQualifier(before, words) || takeQualifier(after, words)) {
    }
    words.isCounted = takePrefix(before, "n") || words.isCounted;
    words.heading.unit = unitNamed(column, after);
    return before.empty() && (after.empty() || words.heading.unit) ? std::optional(words) : std::nullopt;
}

bool meansColumn(const HeadingWords &words, Column column)
{
    using enum Column;
    if (column == Memory)
        return !words.isUsed;
    const bool isRequest = column != Cpus && column != Nodes && column != Gpus;
    const bool mayBePerNode = column != Nodes && column != RequestedNodes && column != Limit;
    return words.isAsked == isRequest
           && (words.heading.per == CountedPer::Job || (words.heading.per == CountedPer::Node && mayBePerNode));
}

} // namespace

std::optional<ResourceHeading> parseResourceHeading(Column column, std::string_view plain)
{
    const ResourceNouns *nouns = nounsOf(column);
    if (!nouns)
        return std::nullopt;
    for (const auto *list : {&nouns->plural, &nouns->singular}) {
        for (const std::string_view noun : *list) {
            const auto words = wordsAround(noun, plain, column);
            if (words && meansColumn(*words, column)
                && (list == &nouns->plural || words->isCounted || words->isAsked
                    || words->heading.per == CountedPer::Node))
                return words->heading;
        }
    }
    return std::nullopt;
}

} // namespace corehour
