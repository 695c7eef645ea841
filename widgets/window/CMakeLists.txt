corehour_add_layer(window
    SOURCES
        job_array_files.cpp
        main_window.cpp
        message_boxes.cpp
        project_files.cpp
        project_view.cpp
        table_exporter.cpp
        task_bar.cpp
    PUBLIC corehour::pages corehour::report
)
target_precompile_headers(corehour_window REUSE_FROM corehour_forms)
qt_add_resources(corehour_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/corehour.svg
)
