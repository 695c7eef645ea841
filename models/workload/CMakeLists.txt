corehour_add_layer(workload
    SOURCES
        generator.cpp
        selection.cpp
        string_pool.cpp
        workload.cpp
        workload_builder.cpp
    PUBLIC corehour::scenario
)
