corehour_add_layer(storage PUBLIC corehour::workload)
