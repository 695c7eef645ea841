find_package(LibArchive REQUIRED)

corehour_add_layer(formats
    SOURCES
        history/assumption.cpp
        history/attempt_log.cpp
        history/named_time_zone.cpp
        history/read_history.cpp
        history/reconciliation.cpp
        history/record_file.cpp
        history/swf_reader.cpp
        history/usage_tally.cpp
        line_reader.cpp
        site_files.cpp
        slurm_values.cpp
    PUBLIC corehour::scheduler
    PRIVATE LibArchive::LibArchive Qt6::Core
)
