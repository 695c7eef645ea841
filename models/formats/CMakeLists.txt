find_package(LibArchive REQUIRED)

corehour_add_layer(formats
    SOURCES
        line_reader.cpp
    PUBLIC corehour::scheduler
    PRIVATE LibArchive::LibArchive
)
