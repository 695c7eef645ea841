find_package(QCustomPlotQt6 REQUIRED)

corehour_add_layer(charts
    SOURCES
        backtest_charts.cpp
        chart_plot.cpp
        chart_view.cpp
        detail_charts.cpp
        node_timeline.cpp
        result_sections.cpp
        workload_charts.cpp
    PUBLIC corehour::project Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
)
