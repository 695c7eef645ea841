corehour_add_test(comparison_test LIBRARIES corehour::project)
