corehour_add_layer(scenario PUBLIC corehour::core)
