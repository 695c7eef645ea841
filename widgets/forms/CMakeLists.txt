corehour_add_layer(forms
    SOURCES
        field_editor.cpp
        field_row.cpp
        figure_strip.cpp
        labels.cpp
        list_editor.cpp
        record_form.cpp
        text_table_view.cpp
    PUBLIC corehour::project Qt6::Widgets
)
target_precompile_headers(corehour_forms PRIVATE <QtWidgets> <fmt/core.h> <tl/expected.hpp> <stop_token> <thread>)
