corehour_add_test(purchases_test LIBRARIES corehour::workload)
