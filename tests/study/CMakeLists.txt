add_library(corehour_mixed_site STATIC mixed_site.cpp)
target_link_libraries(corehour_mixed_site PUBLIC corehour::project)

corehour_add_test(assessment_test LIBRARIES corehour_mixed_site)
corehour_add_test(resampling_test LIBRARIES corehour_mixed_site)
corehour_add_test(search_test LIBRARIES corehour_mixed_site)

# Not a test, as it takes minutes. See docs/performance.md.
add_executable(search_benchmark search_benchmark.cpp)
target_link_libraries(search_benchmark PRIVATE corehour_mixed_site)
