#pragma once

#include "models/formats/cluster/read_cluster.h"
#include "tests/support/checks.h"

namespace corehour::test {

/// Reads the texts together, as files named 1.txt, 2.txt and so on.
Result<ClusterImport> importTexts(const Names &texts, const std::optional<TimeZone> &zone = {});
/// Reads files under tests/data/cluster together.
Result<ClusterImport> importSamples(const Names &names);

/// The scenario of an import that must succeed. A failure fails the test and gives an empty one.
Scenario scenarioOf(const Result<ClusterImport> &import);

/// Fails the test, and gives an empty item, if there is none of this name.
template <typename Item>
Item named(const std::vector<Item> &items, std::string_view name)
{
    const auto found = std::ranges::find(items, name, &Item::name);
    if (found != items.end())
        return *found;
    QTest::qFail(("Nothing is named " + std::string(name)).c_str(), __FILE__, __LINE__);
    return {};
}

/// Each group as its hosts and partitions: "n[1-2]:cpu,gpu".
std::string membership(const Scenario &scenario);

/// The paths and values in which two scenarios differ; empty if they are equal.
std::string differences(const Scenario &a, const Scenario &b);

/// The text of each problem that would stop a simulation.
std::string blockingProblems(const Scenario &scenario);

} // namespace corehour::test
