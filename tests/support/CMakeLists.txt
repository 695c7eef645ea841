add_library(corehour_test_support STATIC checks.cpp test_files.cpp)
target_link_libraries(corehour_test_support PUBLIC corehour::core Qt6::Test Qt6::Widgets rapidcheck)
target_precompile_headers(corehour_test_support PRIVATE <QTest> <QTemporaryDir> <fmt/core.h> <tl/expected.hpp>)

corehour_add_test_library(test_main SOURCES test_program.cpp)
