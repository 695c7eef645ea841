#include "models/scenario/room/rack_packing.h"

#include <cmath>

namespace corehour {
namespace {

/// Ten things of a tenth each fill a rack, although their doubles may add up to a little more.
constexpr double tolerance = 1e-9;

/// Things of one kind that are still to be placed, with the shares of a rack that one of them takes.
struct Stock {
    std::size_t equipment = 0;
    std::int64_t left = 0;
    double height = 0;
    double power = 0;

    double size() const { return std::max(height, power); }
};

/// One rack that is being filled.
class Rack
{
public:
    explicit Rack(const std::vector<Stock> &stock)
        : m_stock(stock)
        , m_taken(stock.size())
    {
    }

    /// Takes as much as fits of each kind in turn, up to that kind's share of so many racks.
    void fill(std::int64_t sharedAmong)
    {
        for (std::size_t index = 0; index < m_stock.size(); ++index) {
            const Stock &kind = m_stock[index];
            const std::int64_t wanted = divideRoundingUp(kind.left, sharedAmong) - m_taken[index];
            take(index, fitting(kind, wanted));
        }
    }

    /// Takes a little at a time of whatever best matches the height and power that are still free.
    void fillToMatch()
    {
        constexpr std::int64_t stepsPerKind = 4;
        while (const std::optional<std::size_t> index = bestMatch())
            take(*index, divideRoundingUp(fitting(m_stock[*index], leftOf(*index)), stepsPerKind));
    }

    const std::vector<std::int64_t> &taken() const { return m_taken; }

private:
    std::int64_t leftOf(std::size_t index) const { return m_stock[index].left - m_taken[index]; }

    void take(std::size_t index, std::int64_t count)
    {
        m_taken[index] += count;
        m_height += static_cast<double>(count) * m_stock[index].height;
        m_power += static_cast<double>(count) * m_stock[index].power;
    }

    std::optional<std::size_t> bestMatch() const
    {
        std::optional<std::size_t> best;
        double bestScore = 0;
        for (std::size_t index = 0; index < m_stock.size(); ++index) {
            const Stock &kind = m_stock[index];
            const double score = kind.height * (1 - m_height) + kind.power * (1 - m_power);
            if ((!best || score > bestScore) && fitting(kind, leftOf(index)) > 0) {
                best = index;
                bestScore = score;
            }
        }
        return best;
    }

    std::int64_t fitting(const Stock &kind, std::int64_t wanted) const
    {
        if (std::max(m_height, m_power) > 1 + tolerance)
            return 0;
        auto most = static_cast<double>(wanted);
        if (kind.height > 0)
            most = std::min(most, (1 + tolerance - m_height) / kind.height);
        if (kind.power > 0)
            most = std::min(most, (1 + tolerance - m_power) / kind.power);
        const bool isEmpty = m_height == 0 && m_power == 0;
        return std::max<std::int64_t>(static_cast<std::int64_t>(most), isEmpty && wanted > 0 ? 1 : 0);
    }

    const std::vector<Stock> &m_stock;
    std::vector<std::int64_t> m_taken;
    double m_height = 0;
    double m_power = 0;
};

/// No packing does with fewer.
std::int64_t leastRacksFor(const std::vector<Stock> &stock)
{
    double height = 0;
    double power = 0;
    for (const Stock &kind : stock) {
        height += static_cast<double>(kind.left) * std::min(kind.height, 1.0);
        power += static_cast<double>(kind.left) * std::min(kind.power, 1.0);
    }
    return std::max<std::int64_t>(1, std::llround(std::ceil(std::max(height, power) - tolerance)));
}

enum class Order {
    /// Like stands with like, as far as it can.
    KindByKind,
    /// Each rack takes its share of every kind, so that hot and cool things use up both of its limits.
    Mixed,
    /// Hot and cool things by turns, as each rack has room for them.
    Matched,
};

/// Fills one rack, repeats it as often as the stock allows, and goes on with what is left.
std::vector<RackRun> pack(std::vector<Stock> stock, Order order)
{
    std::vector<RackRun> runs;
    while (!stock.empty()) {
        Rack rack(stock);
        if (order == Order::Mixed)
            rack.fill(leastRacksFor(stock));
        else if (order == Order::Matched)
            rack.fillToMatch();
        rack.fill(1);

        RackRun run{.racks = std::numeric_limits<std::int64_t>::max()};
        for (std::size_t index = 0; index < stock.size(); ++index) {
            if (const std::int64_t taken = rack.taken()[index]; taken > 0) {
                run.contents.push_back({stock[index].equipment, taken});
                run.racks = std::min(run.racks, stock[index].left / taken);
            }
        }
        for (std::size_t index = 0; index < stock.size(); ++index)
            stock[index].left -= run.racks * rack.taken()[index];
        std::erase_if(stock, [](const Stock &kind) { return kind.left == 0; });
        runs.push_back(std::move(run));
    }
    return runs;
}

} // namespace

std::vector<RackRun> packRacks(const std::vector<Equipment> &equipment, int unitsPerRack,
                               std::optional<double> kwPerRack)
{
    const auto kwOf = [](const Equipment &item) { return item.peakWatts.value_or(0) / 1000; };
    std::vector<Stock> stock;
    for (std::size_t index = 0; index < equipment.size(); ++index) {
        const Equipment &item = equipment[index];
        if (item.count > 0)
            stock.push_back({index, item.count, item.rackUnits.value_or(0) / unitsPerRack,
                             kwPerRack ? kwOf(item) / *kwPerRack : 0});
    }
    std::ranges::stable_sort(stock, std::greater(), &Stock::size);

    std::vector<RackRun> runs = pack(stock, Order::KindByKind);
    for (const Order order : {Order::Mixed, Order::Matched}) {
        if (countRacks(runs) <= leastRacksFor(stock))
            break;
        if (std::vector<RackRun> other = pack(stock, order); countRacks(other) < countRacks(runs))
            runs = std::move(other);
    }
    for (RackRun &run : runs) {
        for (const auto &[index, count] : run.contents) {
            run.units += static_cast<double>(count) * equipment[index].rackUnits.value_or(0);
            run.peakKw += static_cast<double>(count) * kwOf(equipment[index]);
        }
    }
    return runs;
}

std::int64_t countRacks(const std::vector<RackRun> &runs)
{
    std::int64_t racks = 0;
    for (const RackRun &run : runs)
        racks += run.racks;
    return racks;
}

} // namespace corehour
