corehour_add_layer(workload
    SOURCES
        generator.cpp
        job_classes.cpp
        resampling.cpp
        selection.cpp
        string_pool.cpp
        time_zone.cpp
        workload.cpp
        workload_builder.cpp
    PUBLIC corehour::scenario
)
