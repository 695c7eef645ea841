#include "tests/formats/cluster_fixture.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/scenario/plan/scenario_checks.h"
#include "tests/support/test_files.h"

#include <set>

namespace corehour::test {
namespace {

std::set<std::string> valuesOf(const Scenario &scenario)
{
    std::set<std::string> values;
    forEachValue(scenario, [&values](const std::string &path, const Location &at) {
        values.insert(path + '=' + exactText(at.value()));
    });
    return values;
}

} // namespace

Result<ClusterImport> importTexts(const Names &texts, const std::optional<TimeZone> &zone)
{
    const ScratchFolder folder;
    Names paths;
    for (const std::string &text : texts)
        paths.push_back(folder.write(std::to_string(paths.size() + 1) + ".txt", text));
    return readCluster(paths, zone);
}

Result<ClusterImport> importSamples(const Names &names)
{
    Names paths;
    for (const std::string &name : names)
        paths.push_back(sourceFile("tests/data/cluster/" + name));
    return readCluster(paths);
}

Scenario scenarioOf(const Result<ClusterImport> &import)
{
    if (import)
        return import->scenario;
    QTest::qFail(why(import), __FILE__, __LINE__);
    return {};
}

std::string membership(const Scenario &scenario)
{
    Names groups;
    for (const NodeGroup &group : scenario.groups)
        groups.push_back(group.hosts + ':' + joined(group.partitions, ","));
    return joined(groups, " ");
}

std::string differences(const Scenario &a, const Scenario &b)
{
    Names different;
    std::ranges::set_symmetric_difference(valuesOf(a), valuesOf(b), std::back_inserter(different));
    return different.empty() && a != b ? "the order of items" : joined(different, "; ");
}

std::string blockingProblems(const Scenario &scenario)
{
    std::string text;
    for (const Problem &problem : checkScenario(scenario, scenario)) {
        if (problem.severity == Severity::Blocking)
            text += problem.path + ": " + problem.text + '\n';
    }
    return text;
}

} // namespace corehour::test
