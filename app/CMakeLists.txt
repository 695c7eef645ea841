find_package(CLI11 REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_definitions(COREHOUR_VERSION="${PROJECT_VERSION}")

add_executable(corehour WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(corehour PRIVATE corehour::window)

add_executable(corehour-cli
    cli/backtest_command.cpp
    cli/batch_commands.cpp
    cli/calibrate_command.cpp
    cli/catalogue_command.cpp
    cli/command_line.cpp
    cli/compare_command.cpp
    cli/cost_command.cpp
    cli/details_command.cpp
    cli/edit_commands.cpp
    cli/export_command.cpp
    cli/export_slurm_command.cpp
    cli/fabric_command.cpp
    cli/fields_command.cpp
    cli/import_command.cpp
    cli/inspect_command.cpp
    cli/new_command.cpp
    cli/output.cpp
    cli/project_access.cpp
    cli/quotes_command.cpp
    cli/replay_inputs.cpp
    cli/report_command.cpp
    cli/room_command.cpp
    cli/search_command.cpp
    cli/show_command.cpp
    cli/simulate_command.cpp
    cli/storage_command.cpp
    cli/study_output.cpp
    cli/sweep_commands.cpp
)
target_link_libraries(corehour-cli PRIVATE corehour::report CLI11::CLI11)
# Parsing arguments takes no time, but optimising CLI11 does.
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

install(TARGETS corehour corehour-cli BUNDLE DESTINATION .)
