#include "models/scenario/hardware/fabric_sizing.h"

#include "models/scenario/hardware/service_life.h"

#include <map>

namespace corehour {
namespace {

/// Far above any interconnect, and low enough for cents not to overflow.
constexpr double largestAmount = 1e14;

std::int64_t serviceNodesOn(const Fabric &fabric, const Scenario &scenario)
{
    std::int64_t nodes = 0;
    for (const ServiceNode &service : scenario.serviceNodes)
        nodes += service.fabric == fabric.id ? std::max(service.count, 0) : 0;
    return nodes;
}

template <typename IsPresent>
std::vector<Attachment> attachmentsOf(const Fabric &fabric, const Scenario &scenario, IsPresent isPresent)
{
    std::vector<Attachment> attachments;
    for (const NodeGroup &group : scenario.groups) {
        const int rails = railsTo(fabric, group);
        attachments.push_back(rails > 0 && isPresent(group) ? Attachment{std::max(group.count, 0), rails}
                                                            : Attachment());
    }
    attachments.push_back({serviceNodesOn(fabric, scenario)});
    // A fabric that no node joins is not built.
    attachments.push_back({linksOf(attachments) > 0 ? std::max(fabric.otherPorts, 0) : 0});
    return attachments;
}

std::optional<Money> priceOf(const FabricSize &size, const Fabric &fabric)
{
    Money total;
    for (const auto &[price, count] : {std::pair(fabric.switchPrice, size.wiring.switches()),
                                       {fabric.adapterPrice, size.adapters},
                                       {fabric.cablePrice, size.cables}}) {
        if (count == 0)
            continue;
        if (!price || price->amount() * static_cast<double>(count) > largestAmount)
            return std::nullopt;
        total = total + *price * count;
    }
    return total;
}

Result<FabricSize> sizeFor(const Fabric &fabric, std::vector<Attachment> attachments)
{
    const auto wiring = wire(fabric, attachments);
    if (!wiring)
        return failureOf(wiring);
    const std::int64_t links = linksOf(attachments);
    const auto switches = static_cast<double>(wiring->switches());
    FabricSize size{.wiring = *wiring,
                    .adapters = links - attachments.back().nodes,
                    .cables = links + wiring->switchCables,
                    .sparePorts = wiring->nodePorts - links,
                    .bisectionGbps = wiring->bisectionLinks * fabric.gbps(),
                    .rackUnits = switches * fabric.switchRackUnits};
    size.attachments = std::move(attachments);
    if (fabric.switchWatts || switches == 0) {
        size.watts = switches * fabric.switchWatts.value_or(0)
                     + static_cast<double>(size.adapters) * fabric.adapterWatts
                     + static_cast<double>(size.cables) * fabric.cableWatts;
    }
    size.price = priceOf(size, fabric);
    return size;
}

bool isSmaller(const FabricSize &a, const FabricSize &b)
{
    return std::pair(a.wiring.switches(), a.cables) < std::pair(b.wiring.switches(), b.cables);
}

/// The most that the owned nodes need on one of these days, or just before it.
FabricSize ownedSizeOf(const Fabric &fabric, const Scenario &owned, std::span<const Date> days)
{
    FabricSize largest;
    const auto consider = [&](auto isPresent) {
        largest =
            std::max(largest, sizeFor(fabric, attachmentsOf(fabric, owned, isPresent)).value_or(largest), isSmaller);
    };
    for (const Date date : days) {
        consider([date](const NodeGroup &group) {
            return group.inServiceFrom < date && group.retiresOn.value_or(date) >= date;
        });
        consider(
            [date](const NodeGroup &group) { return ServiceLife{group.inServiceFrom, group.retiresOn}.covers(date); });
    }
    return largest;
}

/// Lists what one fabric lacks, day by day.
class PartList
{
public:
    PartList(const Fabric &fabric, const Scenario &scenario, const Scenario &owned, std::vector<FabricPart> &parts)
        : m_fabric(fabric)
        , m_scenario(scenario)
        , m_parts(parts)
    {
        const Fabric *old = findById(owned.fabrics, fabric.id);
        if (!old || old->kind != fabric.kind || old->gbps() != fabric.gbps())
            return;
        const FabricSize size = ownedSizeOf(*old, owned, arrivalDays(scenario));
        m_switches = old->switchPorts == fabric.switchPorts ? size.wiring.switches() : 0;
        m_cables = size.cables;
        m_serviceAdapters = serviceNodesOn(*old, owned);
        for (const NodeGroup &group : owned.groups)
            m_spareAdapters[group.type] += std::int64_t{group.count} * railsTo(*old, group);
    }

    /// Days must ascend.
    void growTo(Date date)
    {
        const FabricSize size = sizeFor(m_fabric, attachmentsOn(date, m_fabric, m_scenario)).value_or(FabricSize());
        add(raise(m_switches, size.wiring.switches()), m_fabric.switchPrice, "switchPrice", date);
        add(raise(m_cables, size.cables), m_fabric.cablePrice, "cablePrice", date);
        add(raise(m_serviceAdapters, serviceNodesOn(m_fabric, m_scenario)), m_fabric.adapterPrice, "adapterPrice",
            date);
        // Owned groups come first, so that they keep their own adapters.
        for (const bool isOwned : {true, false}) {
            for (const NodeGroup &group : m_scenario.groups) {
                if (group.owned == isOwned && arrivalOf(group) == date)
                    equip(group, date);
            }
        }
    }

private:
    /// Returns by how much.
    static std::int64_t raise(std::int64_t &stock, std::int64_t needed)
    {
        const std::int64_t lacking = std::max<std::int64_t>(needed - stock, 0);
        stock += lacking;
        return lacking;
    }

    Date arrivalOf(const NodeGroup &group) const
    {
        const Date firstDay = m_scenario.study.firstDay();
        return std::max(group.inServiceFrom.value_or(firstDay), firstDay);
    }

    void equip(const NodeGroup &group, Date date)
    {
        const std::int64_t needed = std::int64_t{group.count} * railsTo(m_fabric, group);
        std::int64_t &spare = m_spareAdapters[group.type];
        add(raise(spare, needed), m_fabric.adapterPrice, "adapterPrice", date, group.id);
        spare -= needed;
    }

    void add(std::int64_t quantity, const std::optional<Money> &price, std::string_view priceKey, Date date,
             const std::string &groupId = {})
    {
        if (quantity > 0) {
            m_parts.push_back({quantity, price, m_fabric.priceDate, fmt::format("fabrics.{}.{}", m_fabric.id, priceKey),
                               date, groupId});
        }
    }

    const Fabric &m_fabric;
    const Scenario &m_scenario;
    std::vector<FabricPart> &m_parts;
    std::int64_t m_switches = 0;
    std::int64_t m_cables = 0;
    std::int64_t m_serviceAdapters = 0;
    /// By node type.
    std::map<std::string, std::int64_t> m_spareAdapters;
};

} // namespace

int railsTo(const Fabric &fabric, const NodeGroup &group)
{
    if (group.fabric == fabric.id)
        return group.rails;
    return std::ranges::count(group.otherFabrics, fabric.id) > 0 ? 1 : 0;
}

std::vector<Attachment> attachmentsOn(Date date, const Fabric &fabric, const Scenario &scenario)
{
    return attachmentsOf(fabric, scenario,
                         [&](const NodeGroup &group) { return serviceLifeOf(group, scenario).covers(date); });
}

std::vector<Date> arrivalDays(const Scenario &scenario)
{
    std::vector<Date> days{scenario.study.firstDay()};
    for (const NodeGroup &group : scenario.groups) {
        if (group.inServiceFrom > days.front())
            days.push_back(*group.inServiceFrom);
    }
    std::ranges::sort(days);
    days.erase(std::ranges::unique(days).begin(), days.end());
    return days;
}

Result<FabricSize> sizeOf(const Fabric &fabric, const Scenario &scenario)
{
    std::optional<FabricSize> largest;
    for (const Date date : arrivalDays(scenario)) {
        auto size = sizeFor(fabric, attachmentsOn(date, fabric, scenario));
        if (!size)
            return size;
        if (!largest || isSmaller(*largest, *size))
            largest = std::move(*size);
    }
    return *largest;
}

std::vector<FabricPart> fabricPartsToBuy(const Scenario &scenario, const Scenario &owned)
{
    std::vector<FabricPart> parts;
    for (const Fabric &fabric : scenario.fabrics) {
        PartList list(fabric, scenario, owned, parts);
        for (const Date date : arrivalDays(scenario))
            list.growTo(date);
    }
    return parts;
}

} // namespace corehour
