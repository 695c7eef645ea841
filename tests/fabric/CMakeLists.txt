corehour_add_tests(LIBRARIES corehour_trial corehour::sections)
