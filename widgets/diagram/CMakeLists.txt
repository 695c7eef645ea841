corehour_add_layer(diagram
    SOURCES
        box_face.cpp
        cluster_boxes.cpp
        cluster_picture.cpp
        cluster_wires.cpp
        item_panel.cpp
        legend.cpp
        part_delegate.cpp
        partition_chooser.cpp
        parts_list.cpp
        picture.cpp
        picture_painter.cpp
        picture_pane.cpp
        picture_view.cpp
        rack_cards.cpp
        rack_face.cpp
        rack_picture.cpp
        shading.cpp
        sketch.cpp
    PUBLIC corehour::forms corehour::charts
)
target_precompile_headers(corehour_diagram REUSE_FROM corehour_forms)
