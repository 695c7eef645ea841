
add_library(corehour_cluster_fixture STATIC cluster_fixture.cpp random_cluster.cpp)
target_link_libraries(corehour_cluster_fixture PUBLIC corehour_test_support corehour::formats)
target_precompile_headers(corehour_cluster_fixture REUSE_FROM corehour_test_support)
corehour_add_test(any_language_test LIBRARIES corehour_cluster_fixture corehour::project)
corehour_add_test(cluster_export_test LIBRARIES corehour_cluster_fixture)
corehour_add_test(cluster_files_test LIBRARIES corehour_cluster_fixture)
corehour_add_test(cluster_import_test LIBRARIES corehour_cluster_fixture)
corehour_add_test(cluster_samples_test LIBRARIES corehour_cluster_fixture)
corehour_add_test(cluster_update_test LIBRARIES corehour_cluster_fixture)
corehour_add_test(history_formats_test LIBRARIES corehour::formats)
corehour_add_test(history_jobs_test LIBRARIES corehour::formats)
corehour_add_test(history_tables_test LIBRARIES corehour::formats)
corehour_add_test(slurm_values_test LIBRARIES corehour::formats)
corehour_add_test(whole_file_test LIBRARIES corehour::formats)

find_package(Qt6 REQUIRED COMPONENTS Network)
add_library(corehour_live_slurm STATIC live_slurm.cpp)
target_link_libraries(corehour_live_slurm PUBLIC corehour_test_support corehour::formats PRIVATE Qt6::Network)

# Always built, so that it is compiled and linted with the rest. It runs only under `ctest -C live-slurm`.
corehour_add_test(live_slurm_test
    LIBRARIES corehour_cluster_fixture corehour_live_slurm corehour_mixed_site
    CONFIGURATIONS live-slurm
)
corehour_use_program(COREHOUR_CLI corehour-cli live_slurm_test)
set_target_properties(live_slurm_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
