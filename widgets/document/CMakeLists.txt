corehour_add_layer(document PUBLIC corehour::sections Qt6::Gui)
