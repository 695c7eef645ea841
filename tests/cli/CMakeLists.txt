corehour_add_tests(CLI LIBRARIES corehour::sections Qt6::Sql)
