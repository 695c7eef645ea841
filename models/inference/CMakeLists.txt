corehour_add_layer(inference PUBLIC corehour::scheduler)
