file(GLOB found CONFIGURE_DEPENDS *.cpp)
corehour_add_layer(report
    SOURCES ${found}
    PUBLIC corehour::diagram
)
