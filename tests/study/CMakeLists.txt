corehour_add_test_library(mixed_site SOURCES mixed_site.cpp LIBRARIES corehour::sections)

corehour_add_tests(LIBRARIES corehour_mixed_site)

# Not tests, as they take minutes. See docs/performance.md and docs/accuracy.md.
foreach(benchmark IN ITEMS range_benchmark roadmap_benchmark search_benchmark)
    add_executable(${benchmark} ${benchmark}.cpp)
    target_link_libraries(${benchmark} PRIVATE corehour_mixed_site)
endforeach()
