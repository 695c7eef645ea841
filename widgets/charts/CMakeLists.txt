find_package(QCustomPlotQt6 REQUIRED)

corehour_add_layer(charts
    SOURCES
        backtest_charts.cpp
        chart_plot.cpp
        chart_view.cpp
        cost_section.cpp
        decision_sections.cpp
        detail_charts.cpp
        node_timeline.cpp
        queue_sections.cpp
        result_sections.cpp
        room_section.cpp
        run_time_section.cpp
        search_charts.cpp
        sensitivity_sections.cpp
        storage_section.cpp
        workload_charts.cpp
    PUBLIC corehour::project Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
)
