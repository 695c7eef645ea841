corehour_add_layer(report
    SOURCES
        page_flow.cpp
        report.cpp
        table_export.cpp
        table_printer.cpp
    PUBLIC corehour::charts
)
