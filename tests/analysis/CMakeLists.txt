corehour_add_tests(LIBRARIES corehour::project)
