find_package(QCustomPlotQt6 REQUIRED)

corehour_add_layer(charts
    SOURCES
        axis_ticks.cpp
        backtest_charts.cpp
        chart_colours.cpp
        chart_plot.cpp
        chart_values.cpp
        chart_view.cpp
        cost_section.cpp
        decision_sections.cpp
        detail_charts.cpp
        drawing.cpp
        drawing_pane.cpp
        live_plot.cpp
        node_timeline.cpp
        queue_sections.cpp
        result_sections.cpp
        room_section.cpp
        run_time_section.cpp
        search_charts.cpp
        sensitivity_sections.cpp
        storage_section.cpp
        workload_charts.cpp
        zooming_plot.cpp
    PUBLIC corehour::forms
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg
)
