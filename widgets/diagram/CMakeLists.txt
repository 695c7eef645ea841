corehour_add_layer(diagram PUBLIC corehour::forms corehour::charts)
target_precompile_headers(corehour_diagram REUSE_FROM corehour_forms)
