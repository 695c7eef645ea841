corehour_add_test_library(trial SOURCES trial.cpp LIBRARIES corehour::scheduler)

add_library(corehour_reference STATIC
    random_trial.cpp reference_easy.cpp reference_slurm.cpp reference_waits.cpp reference_world.cpp)
corehour_batch_by_folder(corehour_reference)
target_link_libraries(corehour_reference PUBLIC corehour_trial)
# The reference ticks every second, so unlike other test code it is worth optimising.
target_compile_options(corehour_reference PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)

corehour_add_tests(LIBRARIES corehour_reference corehour::formats)
