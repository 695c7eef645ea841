corehour_add_test(backtest_test LIBRARIES corehour::analysis)
corehour_add_test(comparison_test LIBRARIES corehour::project)
corehour_add_test(replay_details_test LIBRARIES corehour::project)
