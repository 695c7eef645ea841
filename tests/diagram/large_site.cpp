#include "tests/diagram/large_site.h"

#include <fmt/format.h>

#include <random>

namespace corehour::test {
namespace {

class SiteMaker
{
public:
    explicit SiteMaker(std::uint32_t seed)
        : m_random(seed)
    {
    }

    Scenario make()
    {
        m_site.facility = {.racks = 150 + below(300), .kwPerRack = 12 + below(20), .powerKw = 4000};
        for (int index = 1 + below(5); index > 0; --index)
            m_site.fabrics.push_back({.id = fmt::format("f{}", index), .name = name("Network"), .switchWatts = 400});
        for (int index = 0; index < 100; ++index)
            m_site.partitions.push_back({.id = fmt::format("p{}", index), .name = name("lab")});
        for (int index = 0; index < 20; ++index)
            m_site.nodeTypes.push_back(nodeType(index));
        for (int index = 0; index < 60; ++index)
            m_site.groups.push_back(group(index));
        for (int index = below(9); index > 0; --index) {
            m_site.storage.push_back({.id = fmt::format("t{}", index),
                                      .name = name("Tier"),
                                      .capacityTb = 50.0 + below(9000),
                                      .wattsPerTb = 1,
                                      .tbPerRackUnit = 300,
                                      .fabric = fabricOrNone()});
        }
        for (int index = below(7); index > 0; --index)
            m_site.serviceNodes.push_back(
                {.id = fmt::format("s{}", index), .name = name("Login"), .fabric = fabricOrNone(), .watts = 400});
        return m_site;
    }

private:
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    std::string name(std::string_view stem)
    {
        const std::string brief = fmt::format("{}-{}", stem, ++m_names);
        const int shape = below(12);
        if (shape == 0)
            return brief + " of the <b>Institute</b> for Computational Geophysics & Planetary Science, second\nround";
        return shape == 1 ? brief + std::string(60, 'W') : brief;
    }

    std::string fabricOrNone() { return below(6) == 0 ? "" : m_site.fabrics[below(m_site.fabrics.size())].id; }

    NodeType nodeType(int index)
    {
        NodeType type{.id = fmt::format("n{}", index), .name = name("Type"), .cores = 16 * (1 + below(12))};
        type.idleWatts = 100;
        type.busyWatts = 300 + below(600);
        type.rackUnits = 0.5 * (1 + below(8));
        if (below(3) == 0)
            type.gpus = {{.id = "gpu", .name = "h100", .count = 1 + below(8), .watts = 700}};
        return type;
    }

    NodeGroup group(int index)
    {
        NodeGroup made{.id = fmt::format("g{}", index),
                       .name = name("Group"),
                       .type = m_site.nodeTypes[index % m_site.nodeTypes.size()].id,
                       .count = 1 + below(200),
                       .fabric = fabricOrNone(),
                       .rails = below(5) == 0 ? 4 : 1};
        for (const Fabric &fabric : m_site.fabrics) {
            if (fabric.id != made.fabric && below(3) == 0)
                made.otherFabrics.push_back(fabric.id);
        }
        const int rarity = 2 + below(60);
        for (const Partition &partition : m_site.partitions) {
            if (below(rarity) == 0)
                made.partitions.push_back(partition.id);
        }
        if (below(8) == 0)
            made.retiresOn = Date{m_site.study.firstDay().year + 1 + below(3), 1 + below(12), 1};
        return made;
    }

    std::mt19937 m_random;
    Scenario m_site;
    int m_names = 0;
};

} // namespace

Plan largeSite(std::uint32_t seed)
{
    Plan plan{.baseline = SiteMaker(seed).make()};
    plan.options = {{"next",
                     "Next",
                     {{ChangeKind::Adjust, "groups.g1.count", std::int64_t{32}},
                      {ChangeKind::Remove, "groups.g2"},
                      {ChangeKind::Add, "groups.new"},
                      {ChangeKind::Set, "groups.new.type", std::string("n3")}}}};
    return plan;
}

} // namespace corehour::test
