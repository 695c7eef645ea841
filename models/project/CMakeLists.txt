corehour_add_layer(project
    SOURCES
        background_task.cpp
        batch.cpp
        blob_store.cpp
        database.cpp
        document.cpp
        item_table_model.cpp
        job_table_model.cpp
        project.cpp
        project_file.cpp
        run.cpp
        site_import.cpp
        site_templates.cpp
        studies.cpp
        sweep.cpp
    PUBLIC corehour::analysis corehour::formats Qt6::Core Qt6::Gui
    PRIVATE Qt6::Sql
)
set_target_properties(corehour_project PROPERTIES AUTOMOC ON)

file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*.json)
qt_add_resources(corehour_project templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})
