file(GLOB found CONFIGURE_DEPENDS *.cpp)
corehour_add_layer(pages
    SOURCES ${found}
    PUBLIC corehour::forms corehour::report
)
target_precompile_headers(corehour_pages REUSE_FROM corehour_forms)
