corehour_add_layer(report
    SOURCES
        chapter_parts.cpp
        front_matter.cpp
        logo.cpp
        page_flow.cpp
        printed_page.cpp
        recommendation_page.cpp
        report.cpp
        report_appendix.cpp
        report_chapters.cpp
        table_export.cpp
        table_printer.cpp
        text_block.cpp
    PUBLIC corehour::diagram
)
