find_package(QCustomPlotQt6 REQUIRED)

corehour_add_layer(charts PUBLIC corehour::forms PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg)
