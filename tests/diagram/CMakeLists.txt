corehour_add_tests(SOURCES large_site.cpp LIBRARIES corehour::pages)
