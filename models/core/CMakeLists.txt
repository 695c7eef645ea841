corehour_add_layer(core
    SOURCES
        calendar.cpp
        error.cpp
        field_path.cpp
        field_text.cpp
        host_list.cpp
        language.cpp
        parallel.cpp
        quantity_text.cpp
        random_stream.cpp
        schema.cpp
        strings.cpp
        typed_quantity.cpp
        user_text.cpp
    PUBLIC fmt::fmt tl::expected Threads::Threads
    PRIVATE Boost::headers
)
