#include "models/sections/cost/cost_sections.h"

#include "models/sections/words/wording.h"

namespace corehour {

Table bidTable(const Scenario &scenario, std::span<const Bid> bids)
{
    constexpr std::int64_t sum = 100'000;
    const std::string &currency = scenario.study.currency;
    Table table{.headings = {userText("Node type"), userText("Price and fee"), userText("As of"),
                             userText("Work that fits"), userText("Benchmarked"), userText("Speed"),
                             userText("Capacity"), userText("For {}", asMoney(Money::fromAmount(sum), currency)),
                             userText("Of the best")}};
    std::optional<Bid> best;
    for (const Bid &bid : bids) {
        if (!best || best->kind != bid.kind) {
            best = bid;
            table.addSection(bid.kind == WorkKind::Cpu ? userText("Work without GPUs, in cores")
                                                       : userText("Work with GPUs, in GPUs"));
        }
        const NodeType &type = *findById(scenario.nodeTypes, bid.typeId);
        constexpr std::array bases{Phrase("stated"), Phrase("assumed"), Phrase("needed")};
        const auto ranked = [&bid](const Cell &cell) { return bid.isRanked ? cell : noFigure; };
        table.add({nameOf(type), asMoney(bid.price, currency),
                   type.priceDate ? asDay(*type.priceDate) : userText("undated"), asShare(bid.fitting),
                   asShare(bid.benchmarked), bases.at(static_cast<std::size_t>(bid.speed)).text(),
                   ranked(asNumber(bid.capacity)), ranked(asNumber(bid.capacityPerMoney() * sum)),
                   ranked(asShare(bid.capacity > 0 ? bid.capacityPerMoney() / best->capacityPerMoney() : 0))});
    }
    return table;
}

std::string bidExplanation()
{
    return userText("Capacity is the work that one node does, in cores or GPUs of speed 1. It follows each job class's "
                    "benchmark and share of the work, and leaves out cores that the jobs' memory strands and jobs that "
                    "do not fit. An assumed speed comes from the catalogue's ratio between two processors. Where a "
                    "speed is needed, nothing is ranked until you enter it, a benchmark, or the processor's name. "
                    "Power, interconnect and queueing are left out: simulate an option for those. Mind each price's "
                    "date: an old one is only what the node once cost.");
}

Section bidsSection(const SectionInput &input)
{
    const Scenario offered = withAllNodeTypes(input.comparison().scenarios());
    if (std::ranges::count_if(offered.nodeTypes, [](const NodeType &type) { return type.price > Money(); }) < 2)
        return {};
    return {userText("Work for the price"),
            {Text::introduction(bidExplanation()), bidTable(offered, input.results.bids)}};
}

} // namespace corehour
