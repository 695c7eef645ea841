corehour_add_layer(window PUBLIC corehour::pages corehour::report)
target_precompile_headers(corehour_window REUSE_FROM corehour_forms)

qt_add_resources(corehour_window icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/corehour.svg
)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(corehour_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
