find_package(QCustomPlotQt6 REQUIRED)

corehour_add_layer(charts
    PUBLIC corehour::project Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
)
