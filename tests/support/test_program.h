#pragma once

#include <QApplication>
#include <QTest>

// A folder's tests make one program, whose first argument names the test, as in "core_tests host_list_test".

namespace corehour::test {

using TestMain = int (*)(int argc, char **argv);

/// The test is named after its source file. Returns true, for a constant that has it called before main().
bool registerTest(std::string_view sourceFile, TestMain testMain);

template <typename Test, typename Application>
int runTest(int argc, char **argv)
{
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace corehour::test

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define COREHOUR_TEST_UNDER(Test, Application)                                                                         \
    const bool has##Test = corehour::test::registerTest(__FILE__, corehour::test::runTest<Test, Application>);
// NOLINTEND(bugprone-macro-parentheses)

#define COREHOUR_TEST(Test) COREHOUR_TEST_UNDER(Test, QCoreApplication)
#define COREHOUR_WIDGET_TEST(Test) COREHOUR_TEST_UNDER(Test, QApplication)
