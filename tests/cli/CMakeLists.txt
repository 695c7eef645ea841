foreach(test command_line_test help_test planning_commands_test same_output_test)
    corehour_add_test(${test} LIBRARIES corehour::project Qt6::Sql)
    add_dependencies(${test} corehour-cli)
    set_source_files_properties(${test}.cpp PROPERTIES
        COMPILE_DEFINITIONS COREHOUR_CLI="${PROJECT_BINARY_DIR}/bin/corehour-cli"
    )
endforeach()
