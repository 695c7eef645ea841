corehour_add_layer(scheduler PUBLIC corehour::storage)
# Otherwise position-independent code may not inline one member function into another.
target_compile_options(corehour_scheduler PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# One batch for all the folders, so that the hot calls between them are inlined.
set_target_properties(corehour_scheduler PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
