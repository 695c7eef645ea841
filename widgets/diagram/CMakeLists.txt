file(GLOB found CONFIGURE_DEPENDS *.cpp)
if(NOT found)
    add_library(corehour::diagram ALIAS corehour_charts)
    return()
endif()
corehour_add_layer(diagram
    SOURCES ${found}
    PUBLIC corehour::forms corehour::charts
)
target_precompile_headers(corehour_diagram REUSE_FROM corehour_forms)
