corehour_add_layer(core
    SOURCES
        calendar.cpp
        error.cpp
        field_path.cpp
        field_text.cpp
        host_list.cpp
        parallel.cpp
        quantity_text.cpp
        random_stream.cpp
        schema.cpp
        strings.cpp
    PUBLIC fmt::fmt tl::expected Threads::Threads
    PRIVATE Boost::headers
)
