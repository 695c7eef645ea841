corehour_add_layer(project PUBLIC corehour::inference corehour::study corehour::formats Qt6::Core PRIVATE Qt6::Sql)

file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*.json
    ${PROJECT_SOURCE_DIR}/resources/mixes/*.json
)
qt_add_resources(corehour_project templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})

qt_add_lrelease(corehour_project
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/corehour_de.ts ${PROJECT_SOURCE_DIR}/translations/corehour_en.ts
    QM_FILES_OUTPUT_VARIABLE translations
    OPTIONS -silent
)
qt_add_resources(corehour_project translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
