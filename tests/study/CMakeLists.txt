corehour_add_test_library(mixed_site SOURCES mixed_site.cpp LIBRARIES corehour::sections)

corehour_add_tests(LIBRARIES corehour_mixed_site)

# Not a test, as it takes minutes. See docs/performance.md.
add_executable(search_benchmark search_benchmark.cpp)
target_link_libraries(search_benchmark PRIVATE corehour_mixed_site)
