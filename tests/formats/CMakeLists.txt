find_package(Qt6 REQUIRED COMPONENTS Network)

# Apart from the tests, as Qt Network's flags would stop them from sharing the precompiled header.
add_library(corehour_live_slurm STATIC live_slurm.cpp)
target_link_libraries(corehour_live_slurm PUBLIC corehour_test_support corehour::formats PRIVATE Qt6::Network)

corehour_add_tests(
    SOURCES cluster_fixture.cpp random_cluster.cpp
    LIBRARIES corehour_live_slurm corehour_mixed_site
    ONLY_ON_REQUEST live_slurm_test
)
