file(GLOB found CONFIGURE_DEPENDS *.cpp)
corehour_add_layer(diagram
    SOURCES ${found}
    PUBLIC corehour::forms corehour::charts
)
target_precompile_headers(corehour_diagram REUSE_FROM corehour_forms)
