corehour_add_layer(forms
    SOURCES
        arranged_rows.cpp
        cell_value.cpp
        colours.cpp
        field_editor.cpp
        field_row.cpp
        figure_strip.cpp
        icons.cpp
        item_table_view.cpp
        labels.cpp
        lazy_widget.cpp
        list_editor.cpp
        message_boxes.cpp
        notice.cpp
        record_form.cpp
        tab_order.cpp
        table_clipboard.cpp
        table_header.cpp
        table_view.cpp
        text_editors.cpp
        text_table_model.cpp
        text_table_view.cpp
        waiting.cpp
    PUBLIC corehour::project Qt6::Widgets
)
target_precompile_headers(corehour_forms PRIVATE <QtWidgets> <fmt/core.h> <tl/expected.hpp> <stop_token> <thread>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/breeze/*.svg)
qt_add_resources(corehour_forms breeze PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
