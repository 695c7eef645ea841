corehour_add_layer(scenario
    SOURCES
        access.cpp
        fat_tree.cpp
        hardware.cpp
        infrastructure.cpp
        node_layout.cpp
        partition.cpp
        scenario.cpp
        scheduling.cpp
        study.cpp
        workload_recipe.cpp
    PUBLIC corehour::core
)
