corehour_add_tests(LIBRARIES corehour::document Qt6::Sql)
