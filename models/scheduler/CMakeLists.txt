corehour_add_layer(scheduler
    SOURCES
        account_tree.cpp
        admission.cpp
        backfill_pass.cpp
        backfill_planner.cpp
        cluster.cpp
        constraint.cpp
        dead_ends.cpp
        easy_scheduler.cpp
        fair_share.cpp
        forecast.cpp
        gates.cpp
        job_flow.cpp
        job_queue.cpp
        machine.cpp
        node_pool.cpp
        node_set.cpp
        offers.cpp
        ordered_pass.cpp
        outlook.cpp
        placer.cpp
        preemption_rules.cpp
        preemptor.cpp
        projection.cpp
        quotas.cpp
        ranking.cpp
        schedule.cpp
        shape_rules.cpp
        shape_table.cpp
        simulate.cpp
        slurm_scheduler.cpp
        timeline.cpp
        usage_ledger.cpp
    PUBLIC corehour::workload
)
# Otherwise position-independent code may not inline one member function into another.
target_compile_options(corehour_scheduler PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
