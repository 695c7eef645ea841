corehour_add_test(purchases_test LIBRARIES corehour::workload)
corehour_add_test(cost_test LIBRARIES corehour::analysis)
