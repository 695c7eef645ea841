corehour_add_layer(scheduler
    SOURCES
        schedule.cpp
    PUBLIC corehour::workload
)
