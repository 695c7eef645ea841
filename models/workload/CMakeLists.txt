corehour_add_layer(workload PUBLIC corehour::scenario)
