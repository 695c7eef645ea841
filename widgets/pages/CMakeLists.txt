corehour_add_layer(pages
    SOURCES
        backtest_page.cpp
        chart_grid.cpp
        column_mapping_dialog.cpp
        design_page.cpp
        details_page.cpp
        import_options_form.cpp
        import_page.cpp
        import_summary.cpp
        option_dialog.cpp
        options_page.cpp
        partition_mapper.cpp
        problem_list.cpp
        results_page.cpp
        welcome_page.cpp
        workload_overview.cpp
    PUBLIC corehour::forms corehour::charts
)
target_precompile_headers(corehour_pages REUSE_FROM corehour_forms)
