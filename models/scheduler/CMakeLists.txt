corehour_add_layer(scheduler PUBLIC corehour::storage)
# Otherwise position-independent code may not inline one member function into another.
target_compile_options(corehour_scheduler PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
