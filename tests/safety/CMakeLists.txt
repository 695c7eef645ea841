# The faults are injected through the dynamic linker and /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

add_library(disk_fault MODULE disk_fault.cpp)
target_link_libraries(disk_fault PRIVATE ${CMAKE_DL_LIBS})

corehour_add_tests(CLI LIBRARIES corehour_window_driver)
add_dependencies(safety_tests disk_fault)

add_executable(window_benchmark window_benchmark.cpp)
target_link_libraries(window_benchmark PRIVATE corehour_window_driver)
target_precompile_headers(window_benchmark REUSE_FROM corehour_test_support)
