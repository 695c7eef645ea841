find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)
# Tests spend their time in the libraries, and compile several times faster unoptimised.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-O0)
endif()
# In a batch, GCC takes each test for a header, in which a class should not hold one of an unnamed namespace.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Qt defines each test's own folder as a macro, which would stop the tests from sharing one precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_compile_definitions(
    COREHOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    COREHOUR_CLI="$<TARGET_FILE:corehour-cli>"
    COREHOUR_DISK_FAULT="$<$<TARGET_EXISTS:disk_fault>:$<TARGET_FILE:disk_fault>>"
)

# A program of this folder's tests and the other SOURCES. Each *_test.cpp is a test to CTest, with a fixed seed.
# With CLI they may run corehour-cli. Those named after ONLY_ON_REQUEST run only under `ctest -C on-request`.
function(corehour_add_tests)
    cmake_parse_arguments(PARSE_ARGV 0 tests CLI "" "SOURCES;LIBRARIES;ONLY_ON_REQUEST")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(program ${folder}_tests)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    add_executable(${program} ${sources} ${tests_SOURCES})
    corehour_batch_by_folder(${program})
    target_link_libraries(${program} PRIVATE corehour_test_main ${tests_LIBRARIES})
    target_precompile_headers(${program} REUSE_FROM corehour_test_support)
    if(tests_CLI)
        add_dependencies(${program} corehour-cli)
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        set(configurations)
        if(name IN_LIST tests_ONLY_ON_REQUEST)
            set(configurations on-request)
        endif()
        add_test(NAME ${name} COMMAND ${program} ${name} CONFIGURATIONS ${configurations})
        # Autosaves and settings stay out of the real home.
        set(home ${CMAKE_CURRENT_BINARY_DIR}/${name}.home)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT
            "RC_PARAMS=seed=1;QT_QPA_PLATFORM=offscreen;XDG_DATA_HOME=${home};XDG_CONFIG_HOME=${home}"
        )
    endforeach()
endfunction()

# Helpers that the tests of several folders share, or that a benchmark needs too.
function(corehour_add_test_library name)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "SOURCES;LIBRARIES")
    add_library(corehour_${name} STATIC ${library_SOURCES})
    corehour_batch_by_folder(corehour_${name})
    target_link_libraries(corehour_${name} PUBLIC corehour_test_support ${library_LIBRARIES})
    target_precompile_headers(corehour_${name} REUSE_FROM corehour_test_support)
endfunction()

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(scenario)
add_subdirectory(workload)
add_subdirectory(scheduler)
add_subdirectory(formats)
add_subdirectory(input)
add_subdirectory(inference)
add_subdirectory(analysis)
add_subdirectory(project)
add_subdirectory(storage)
add_subdirectory(fabric)
add_subdirectory(money)
add_subdirectory(sites)
add_subdirectory(catalogue)
add_subdirectory(study)
add_subdirectory(sections)
add_subdirectory(cli)
add_subdirectory(window)
add_subdirectory(charts)
add_subdirectory(diagram)
add_subdirectory(report)
add_subdirectory(safety)
add_subdirectory(language)
