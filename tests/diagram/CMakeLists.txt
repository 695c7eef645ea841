corehour_add_test(picture_test SOURCES large_site.cpp LIBRARIES corehour::diagram)
