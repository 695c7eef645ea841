corehour_add_tests(LIBRARIES corehour::project Qt6::Sql)
