corehour_add_test(fat_tree_test LIBRARIES corehour::scenario)
