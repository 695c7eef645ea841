corehour_add_test(command_line_test LIBRARIES corehour::project Qt6::Sql)
corehour_add_test(help_test)
corehour_add_test(planning_commands_test)
corehour_add_test(same_output_test)
foreach(test command_line_test help_test planning_commands_test same_output_test)
    add_dependencies(${test} corehour-cli)
    set_source_files_properties(${test}.cpp PROPERTIES
        COMPILE_DEFINITIONS COREHOUR_CLI="${PROJECT_BINARY_DIR}/bin/corehour-cli"
    )
endforeach()
