corehour_add_test(host_list_test)
corehour_add_test(typed_text_test LIBRARIES corehour::core)
