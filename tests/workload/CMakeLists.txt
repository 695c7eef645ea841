corehour_add_test(generator_test LIBRARIES corehour::workload)
