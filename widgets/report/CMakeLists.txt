corehour_add_layer(report
    PUBLIC corehour::charts
)
