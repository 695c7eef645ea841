add_library(corehour_test_support STATIC checks.cpp test_files.cpp)
target_link_libraries(corehour_test_support PUBLIC corehour::core Qt6::Test Qt6::Widgets rapidcheck)
target_precompile_headers(corehour_test_support PRIVATE <QTest> <QTemporaryDir> <fmt/core.h> <tl/expected.hpp>)
set_source_files_properties(test_files.cpp PROPERTIES
    COMPILE_DEFINITIONS COREHOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SKIP_PRECOMPILE_HEADERS ON
)
