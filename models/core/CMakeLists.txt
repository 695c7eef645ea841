corehour_add_layer(core PUBLIC fmt::fmt tl::expected Threads::Threads PRIVATE Boost::headers)
