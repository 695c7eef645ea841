corehour_add_layer(analysis PUBLIC corehour::scheduler PRIVATE Boost::headers)
