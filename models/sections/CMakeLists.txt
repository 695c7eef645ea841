corehour_add_layer(sections PUBLIC corehour::project)
