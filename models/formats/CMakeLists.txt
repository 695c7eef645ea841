find_package(EXPAT REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

corehour_add_layer(formats
    PUBLIC corehour::scheduler
    PRIVATE EXPAT::EXPAT ICU::i18n ICU::uc LibArchive::LibArchive nlohmann_json::nlohmann_json Qt6::Core
            simdjson::simdjson yaml-cpp ${XLSXWRITER_LIBRARY}
)

file(GLOB catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/catalogue/*.json)
qt_add_resources(corehour_formats catalogue PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${catalogue} ${PROJECT_SOURCE_DIR}/resources/corehour-gather.sh
)
target_compile_definitions(corehour_formats PRIVATE QT_NO_KEYWORDS)
