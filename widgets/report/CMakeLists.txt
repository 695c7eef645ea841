find_package(qpdf REQUIRED)

corehour_add_layer(report PUBLIC corehour::diagram PRIVATE qpdf::libqpdf)
target_precompile_headers(corehour_report REUSE_FROM corehour_forms)
# Without this, qpdf's headers warn of a class of theirs that is on its way out.
set_source_files_properties(pdf_navigation.cpp PROPERTIES
    COMPILE_DEFINITIONS POINTERHOLDER_TRANSITION=4 SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
)
