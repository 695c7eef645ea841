corehour_add_test(purchases_test LIBRARIES corehour::workload)
corehour_add_test(cost_test LIBRARIES corehour::analysis)

find_package(LibArchive REQUIRED)
corehour_add_test(export_test LIBRARIES corehour::formats LibArchive::LibArchive)

corehour_add_test(money_use_test LIBRARIES corehour_window_driver)
corehour_use_program(COREHOUR_CLI corehour-cli money_use_test)
