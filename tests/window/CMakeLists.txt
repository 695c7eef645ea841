corehour_add_test_library(window_driver SOURCES window_driver.cpp window_tour.cpp LIBRARIES corehour::window)

corehour_add_tests(
    SOURCES pseudo_language.cpp shown_texts.cpp window_audit.cpp
    LIBRARIES corehour_window_driver corehour_mixed_site
)

# A tool for looking at the window, and for docs/images/make.sh. It is no test.
add_executable(screenshots screenshots.cpp)
target_link_libraries(screenshots PRIVATE corehour_window_driver)
target_precompile_headers(screenshots REUSE_FROM corehour_test_support)
