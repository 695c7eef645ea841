# The faults are injected through the dynamic linker and /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

add_library(disk_fault MODULE disk_fault.cpp)
target_link_libraries(disk_fault PRIVATE ${CMAKE_DL_LIBS})

corehour_add_test(interruption_test LIBRARIES corehour::project)
corehour_add_test(recovery_test LIBRARIES corehour_window_driver)
corehour_add_test(table_export_test LIBRARIES corehour_window_driver)
add_dependencies(interruption_test disk_fault corehour-cli)
add_dependencies(recovery_test disk_fault)
set_source_files_properties(interruption_test.cpp recovery_test.cpp PROPERTIES
    COMPILE_DEFINITIONS "COREHOUR_CLI=\"$<TARGET_FILE:corehour-cli>\";COREHOUR_DISK_FAULT=\"$<TARGET_FILE:disk_fault>\""
)

add_executable(window_benchmark window_benchmark.cpp)
target_link_libraries(window_benchmark PRIVATE corehour_window_driver)
target_precompile_headers(window_benchmark REUSE_FROM corehour_test_support)
