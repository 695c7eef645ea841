corehour_add_test(site_policies_test LIBRARIES corehour::project)
corehour_add_test(site_templates_test LIBRARIES corehour::project)
corehour_add_test(room_test LIBRARIES corehour::analysis)
