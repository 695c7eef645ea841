corehour_add_test(fat_tree_test LIBRARIES corehour::scenario)
corehour_add_test(plan_test LIBRARIES corehour::workload)
corehour_add_test(purchases_test LIBRARIES corehour::workload)
