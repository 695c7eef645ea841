corehour_add_test(chart_test LIBRARIES corehour::charts)
corehour_add_test(table_view_test LIBRARIES corehour::forms)
corehour_add_test(paste_test LIBRARIES corehour::forms)
corehour_add_test(result_pages_test LIBRARIES corehour::pages)
