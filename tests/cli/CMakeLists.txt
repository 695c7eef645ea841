corehour_add_tests(CLI LIBRARIES corehour::project Qt6::Sql)
