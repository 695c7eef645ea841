find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)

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
        plan/plan_json_reader.cpp
        plan/plan_json_writer.cpp
        schedule_csv.cpp
        site_files.cpp
        slurm_values.cpp
    PUBLIC corehour::scheduler
    PRIVATE LibArchive::LibArchive nlohmann_json::nlohmann_json Qt6::Core
)
