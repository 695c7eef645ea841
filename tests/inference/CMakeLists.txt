corehour_add_tests(SOURCES twin_site.cpp LIBRARIES corehour::sections)

# Not a test, as it needs public logs. See docs/accuracy.md.
add_executable(forecast_benchmark forecast_benchmark.cpp)
target_link_libraries(forecast_benchmark PRIVATE corehour::project)
