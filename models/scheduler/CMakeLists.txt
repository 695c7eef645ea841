corehour_add_layer(scheduler PUBLIC corehour::storage Boost::headers)
# Otherwise position-independent code may not inline one member function into another.
target_compile_options(corehour_scheduler PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# The batch is so large that GCC would otherwise stop inlining even the smallest functions.
target_compile_options(corehour_scheduler PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=400 --param=max-inline-insns-auto=40>)
# One batch for all the folders, so that the hot calls between them are inlined.
set_target_properties(corehour_scheduler PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
