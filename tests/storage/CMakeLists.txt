corehour_add_tests(SOURCES reference_ledger.cpp LIBRARIES corehour_trial corehour::sections)
