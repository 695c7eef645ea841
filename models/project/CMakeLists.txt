corehour_add_layer(project
    SOURCES
        autosave.cpp
        autosaver.cpp
        background_task.cpp
        batch.cpp
        blob_store.cpp
        cluster_additions.cpp
        database.cpp
        document.cpp
        file_replacement.cpp
        import_text.cpp
        item_paste.cpp
        item_table_model.cpp
        job_table_model.cpp
        lock_file.cpp
        pasted_rows.cpp
        project.cpp
        project_file.cpp
        project_home.cpp
        report_facts.cpp
        run.cpp
        site_import.cpp
        site_templates.cpp
        stored_parts.cpp
        stored_plan.cpp
        stored_project.cpp
        studies.cpp
        sweep.cpp
        translation.cpp
        user_name_mask.cpp
        workload_notes.cpp
    PUBLIC corehour::analysis corehour::formats Qt6::Core Qt6::Gui
    PRIVATE Qt6::Sql
)
set_target_properties(corehour_project PROPERTIES AUTOMOC ON)

file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*.json)
qt_add_resources(corehour_project templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})

qt_add_lrelease(corehour_project
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/corehour_de.ts ${PROJECT_SOURCE_DIR}/translations/corehour_en.ts
    QM_FILES_OUTPUT_VARIABLE translations
    OPTIONS -silent
)
qt_add_resources(corehour_project translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
