include(GNUInstallDirs)
find_package(CLI11 REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_definitions(COREHOUR_VERSION="${PROJECT_VERSION}")

add_executable(corehour WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(corehour PRIVATE corehour::window)

# What corehour-cli shares with its plugin.
corehour_add_layer(terminal SOURCES cli/english.cpp cli/output.cpp cli/project_access.cpp PUBLIC corehour::project)

add_library(corehour-drawing MODULE cli/drawing_plugin.cpp cli/export_command.cpp cli/report_command.cpp)
target_link_libraries(corehour-drawing PRIVATE corehour::terminal corehour::report)
set_target_properties(corehour-drawing PROPERTIES AUTOMOC ON PREFIX "")

add_executable(corehour-cli
    cli/backtest_command.cpp
    cli/batch_commands.cpp
    cli/calibrate_command.cpp
    cli/catalogue_command.cpp
    cli/commands.cpp
    cli/common_arguments.cpp
    cli/compare_command.cpp
    cli/cost_command.cpp
    cli/details_command.cpp
    cli/drawing_commands.cpp
    cli/edit_commands.cpp
    cli/export_slurm_command.cpp
    cli/fabric_command.cpp
    cli/fields_command.cpp
    cli/help.cpp
    cli/import_command.cpp
    cli/inspect_command.cpp
    cli/main.cpp
    cli/man_command.cpp
    cli/new_command.cpp
    cli/parser.cpp
    cli/quotes_command.cpp
    cli/replay_inputs.cpp
    cli/room_command.cpp
    cli/search_command.cpp
    cli/show_command.cpp
    cli/simulate_command.cpp
    cli/storage_command.cpp
    cli/study_output.cpp
    cli/sweep_commands.cpp
)
target_link_libraries(corehour-cli PRIVATE corehour::terminal CLI11::CLI11)
add_dependencies(corehour-cli corehour-drawing)
# Parsing arguments takes no time, but optimising CLI11 does.
set_source_files_properties(cli/parser.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The project's layer links Qt Gui for the undo stack, which no command uses.
    target_link_options(corehour-cli PRIVATE LINKER:--as-needed)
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
