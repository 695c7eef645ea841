corehour_add_test(purchases_test LIBRARIES corehour::workload)
corehour_add_test(cost_test LIBRARIES corehour::analysis)

find_package(LibArchive REQUIRED)
corehour_add_test(export_test LIBRARIES corehour::formats LibArchive::LibArchive)

corehour_add_test(money_use_test LIBRARIES corehour_window_driver)
add_dependencies(money_use_test corehour-cli)
set_source_files_properties(money_use_test.cpp PROPERTIES
    COMPILE_DEFINITIONS COREHOUR_CLI="${PROJECT_BINARY_DIR}/bin/corehour-cli"
)
