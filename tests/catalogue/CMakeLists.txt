corehour_add_test(catalogue_test LIBRARIES corehour::formats)
corehour_add_test(quotes_test LIBRARIES corehour::formats)
