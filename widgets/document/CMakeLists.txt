corehour_add_layer(document PUBLIC corehour::project Qt6::Gui)
