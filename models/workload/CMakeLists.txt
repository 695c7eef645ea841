corehour_add_layer(workload
    SOURCES
        string_pool.cpp
        workload.cpp
        workload_builder.cpp
    PUBLIC corehour::scenario
)
