corehour_add_test(command_line_test LIBRARIES corehour::project Qt6::Sql)
add_dependencies(command_line_test corehour-cli)
set_source_files_properties(command_line_test.cpp PROPERTIES
    COMPILE_DEFINITIONS COREHOUR_CLI="${PROJECT_BINARY_DIR}/bin/corehour-cli"
)
