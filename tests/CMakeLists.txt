find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)
# Tests spend their time in the libraries, and compile several times faster unoptimised.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-O0)
endif()

# Qt defines each test's own folder as a macro, which would stop the tests from sharing one precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(support)

# One Qt Test program, from <name>.cpp. Property tests get a fixed seed.
function(corehour_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;CONFIGURATIONS")
    add_executable(${name} ${name}.cpp ${test_SOURCES})
    target_link_libraries(${name} PRIVATE corehour_test_support ${test_LIBRARIES})
    target_precompile_headers(${name} REUSE_FROM corehour_test_support)
    add_test(NAME ${name} COMMAND ${name} CONFIGURATIONS ${test_CONFIGURATIONS})
    # Autosaves and settings stay out of the real home.
    set(home ${CMAKE_CURRENT_BINARY_DIR}/${name}.home)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "RC_PARAMS=seed=1;QT_QPA_PLATFORM=offscreen;XDG_DATA_HOME=${home};XDG_CONFIG_HOME=${home}"
    )
endfunction()

# Builds a program before these tests, and gives them its path as a macro.
function(corehour_use_program macro program)
    foreach(test IN LISTS ARGN)
        add_dependencies(${test} ${program})
        set_property(SOURCE ${test}.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${macro}="$<TARGET_FILE:${program}>")
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(scenario)
add_subdirectory(workload)
add_subdirectory(scheduler)
add_subdirectory(formats)
add_subdirectory(analysis)
add_subdirectory(project)
add_subdirectory(storage)
add_subdirectory(fabric)
add_subdirectory(money)
add_subdirectory(sites)
add_subdirectory(catalogue)
add_subdirectory(study)
add_subdirectory(cli)
add_subdirectory(window)
add_subdirectory(charts)
add_subdirectory(diagram)
add_subdirectory(report)
add_subdirectory(safety)
add_subdirectory(language)
