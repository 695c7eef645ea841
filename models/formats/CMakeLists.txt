find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)

corehour_add_layer(formats
    SOURCES
        cluster/association_import.cpp
        cluster/cluster_files.cpp
        cluster/conf_reader.cpp
        cluster/conf_writer.cpp
        cluster/entry.cpp
        cluster/export_checks.cpp
        cluster/export_slurm.cpp
        cluster/fields.cpp
        cluster/findings.cpp
        cluster/group_names.cpp
        cluster/id_pool.cpp
        cluster/key_values.cpp
        cluster/limit_import.cpp
        cluster/node_folding.cpp
        cluster/node_import.cpp
        cluster/node_reading.cpp
        cluster/node_table.cpp
        cluster/partition_import.cpp
        cluster/qos_book.cpp
        cluster/read_cluster.cpp
        cluster/records.cpp
        cluster/reservation_import.cpp
        cluster/sacctmgr_rows.cpp
        cluster/sacctmgr_script_reader.cpp
        cluster/sacctmgr_writer.cpp
        cluster/scheduler_keys.cpp
        cluster/scheduling_import.cpp
        cluster/scheduling_writer.cpp
        cluster/scontrol_reader.cpp
        cluster/setting_list.cpp
        cluster/sinfo_rows.cpp
        cluster/table_layout.cpp
        cluster/table_reader.cpp
        cluster/type_catalogue.cpp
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
