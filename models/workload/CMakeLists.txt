corehour_add_layer(workload
    SOURCES
        generator.cpp
        selection.cpp
        string_pool.cpp
        time_zone.cpp
        workload.cpp
        workload_builder.cpp
    PUBLIC corehour::scenario
)
