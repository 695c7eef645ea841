#include "tests/support/test_program.h"

#include <fmt/core.h>

#include <filesystem>
#include <map>

namespace corehour::test {
namespace {

std::map<std::string, TestMain> &registeredTests()
{
    static std::map<std::string, TestMain> tests;
    return tests;
}

} // namespace

bool registerTest(std::string_view sourceFile, TestMain testMain)
{
    return registeredTests().emplace(std::filesystem::path(sourceFile).stem(), testMain).second;
}

} // namespace corehour::test

int main(int argc, char **argv) // NOLINT(bugprone-exception-escape): a test that throws has failed
{
    const auto &tests = corehour::test::registeredTests();
    if (const auto test = tests.find(argc > 1 ? argv[1] : ""); test != tests.end()) {
        argv[1] = argv[0];
        return test->second(argc - 1, argv + 1);
    }
    fmt::print(stderr, "Name one of these tests, and then any of Qt Test's own arguments:\n");
    for (const auto &[name, testMain] : tests)
        fmt::print(stderr, "  {}\n", name);
    return 2;
}
