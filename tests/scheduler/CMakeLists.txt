add_library(corehour_trial STATIC trial.cpp)
target_link_libraries(corehour_trial PUBLIC corehour::scheduler Qt6::Core)

add_library(corehour_reference STATIC
    random_trial.cpp reference_easy.cpp reference_slurm.cpp reference_waits.cpp reference_world.cpp)
target_link_libraries(corehour_reference PUBLIC corehour_trial)
# The reference ticks every second, so unlike other test code it is worth optimising.
target_compile_options(corehour_reference PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)

corehour_add_test(queueing_test LIBRARIES corehour_trial)
corehour_add_test(property_test LIBRARIES corehour_reference)
corehour_add_test(request_test LIBRARIES corehour_trial)
corehour_add_test(access_test LIBRARIES corehour_trial)
corehour_add_test(charging_test LIBRARIES corehour_trial)
corehour_add_test(circumstances_test LIBRARIES corehour_trial)
corehour_add_test(priority_test LIBRARIES corehour_trial)
corehour_add_test(slurm_pass_test LIBRARIES corehour_trial)
corehour_add_test(recording_test LIBRARIES corehour::formats)
