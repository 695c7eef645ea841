corehour_add_tests()
