corehour_add_layer(forms PUBLIC corehour::document Qt6::Widgets)
target_precompile_headers(corehour_forms PRIVATE <QtWidgets> <fmt/core.h> <tl/expected.hpp> <stop_token> <thread>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/breeze/*.svg)
qt_add_resources(corehour_forms breeze PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
