corehour_add_layer(analysis
    SOURCES
        backtest.cpp
        backtest_text.cpp
        cluster_use.cpp
        comparison.cpp
        comparison_tables.cpp
        cost.cpp
        design_tables.cpp
        findings.cpp
        metrics.cpp
        missing_partitions.cpp
        occupancy.cpp
        period.cpp
        replay_details.cpp
        stranded_cores.cpp
        waits.cpp
        workload_profile.cpp
    PUBLIC corehour::scheduler
    PRIVATE Boost::headers
)
