corehour_add_layer(pages PUBLIC corehour::forms corehour::report)
target_precompile_headers(corehour_pages REUSE_FROM corehour_forms)
