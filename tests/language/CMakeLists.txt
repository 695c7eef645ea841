corehour_add_test(locale_test LIBRARIES corehour::project)
corehour_add_test(translation_test)
