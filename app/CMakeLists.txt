include(GNUInstallDirs)
find_package(CLI11 REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_definitions(COREHOUR_VERSION="${PROJECT_VERSION}")

add_executable(corehour WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(corehour PRIVATE corehour::window)

add_subdirectory(terminal)

file(GLOB drawing CONFIGURE_DEPENDS drawing/*.cpp)
add_library(corehour-drawing MODULE ${drawing})
corehour_batch_by_folder(corehour-drawing)
target_link_libraries(corehour-drawing PRIVATE corehour::terminal corehour::report)
set_target_properties(corehour-drawing PROPERTIES AUTOMOC ON PREFIX "")

file(GLOB_RECURSE cli CONFIGURE_DEPENDS cli/*.cpp)
add_executable(corehour-cli ${cli})
corehour_batch_by_folder(corehour-cli)
target_link_libraries(corehour-cli PRIVATE corehour::terminal CLI11::CLI11)
add_dependencies(corehour-cli corehour-drawing)
# Parsing arguments takes no time, but optimising CLI11 does.
set_source_files_properties(cli/parser.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The plugin has its own copy of the layers, shows none of it, and fails to link if a piece is missing.
    target_link_options(corehour-drawing PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
endif()

# Any higher up, CPack would take the plugin for a library and make the package call ldconfig.
set(plugins corehour/plugins)
# The path is relative, so that an installation works under any prefix.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE libraries)
set_source_files_properties(cli/drawing_commands.cpp PROPERTIES
    COMPILE_DEFINITIONS COREHOUR_PLUGIN_FOLDER="${libraries}/${plugins}"
)

install(TARGETS corehour corehour-cli BUNDLE DESTINATION .)
install(TARGETS corehour-drawing LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/${plugins})
