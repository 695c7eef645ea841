corehour_add_test(picture_test SOURCES large_site.cpp LIBRARIES corehour::diagram)
corehour_add_test(diagram_page_test LIBRARIES corehour::pages)
