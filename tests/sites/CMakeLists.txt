corehour_add_test(room_test LIBRARIES corehour::analysis)
corehour_add_test(site_access_test SOURCES site_run.cpp LIBRARIES corehour::project)
corehour_add_test(site_charges_test SOURCES site_run.cpp LIBRARIES corehour::project)
corehour_add_test(site_templates_test LIBRARIES corehour::project)
