corehour_add_test(plan_test LIBRARIES corehour::workload)
