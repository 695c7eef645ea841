cmake_minimum_required(VERSION 3.25)
project(Corehour VERSION 0.1.0 DESCRIPTION "Capacity planning for HPC clusters" LANGUAGES CXX)

option(COREHOUR_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(COREHOUR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(COREHOUR_BATCH "Compile a folder at a time: quicker from cold, slower after a small edit" ON)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${COREHOUR_WARNINGS_AS_ERRORS})
# Told that this is C++20, moc 6.4 reads <concepts> and fails to parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# moc reads only source, so it need not wait for the layers below to be built.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-adds would make results differ between processors.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports these falsely inside std::string and std::variant (GCC bugs 105329 and 80635).
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    endif()
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    if(COREHOUR_SANITIZE)
        add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
        add_link_options(-fsanitize=address,undefined)
    endif()
endif()

include(installer/hardening.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql Svg PrintSupport LinguistTools)
find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)

# Compiles each folder's files as one batch, since most of a file's time goes on headers that its neighbours need too.
function(corehour_batch_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${COREHOUR_BATCH} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

# One layer of the architecture: a static library of all that is in this folder and below it. Its headers are included
# by their path from the root.
function(corehour_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(corehour_${name} STATIC ${sources})
    add_library(corehour::${name} ALIAS corehour_${name})
    corehour_batch_by_folder(corehour_${name})
    target_include_directories(corehour_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(corehour_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()

add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(installer)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
