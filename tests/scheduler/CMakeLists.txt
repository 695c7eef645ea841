add_library(corehour_trial STATIC trial.cpp)
target_link_libraries(corehour_trial PUBLIC corehour::scheduler Qt6::Core)

corehour_add_test(queueing_test LIBRARIES corehour_trial)
