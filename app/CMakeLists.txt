find_package(CLI11 REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_definitions(COREHOUR_VERSION="${PROJECT_VERSION}")

add_executable(corehour WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(corehour PRIVATE corehour::window)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(corehour-cli ${commands})
target_link_libraries(corehour-cli PRIVATE corehour::report CLI11::CLI11)
# Parsing arguments takes no time, but optimising CLI11 does.
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

install(TARGETS corehour corehour-cli BUNDLE DESTINATION .)
