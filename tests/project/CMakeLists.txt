corehour_add_test(document_test LIBRARIES corehour::project)
if(UNIX)
    corehour_add_test(project_file_test LIBRARIES corehour::project Qt6::Sql)
endif()
