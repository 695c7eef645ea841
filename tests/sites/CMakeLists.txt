corehour_add_tests(SOURCES site_run.cpp LIBRARIES corehour::sections)
