corehour_add_test(fabric_sizing_test LIBRARIES corehour::analysis)
corehour_add_test(fabric_jobs_test LIBRARIES corehour_trial corehour::analysis)
corehour_add_test(fabric_choice_test LIBRARIES corehour::project)
