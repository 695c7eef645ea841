find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

corehour_add_layer(formats
    SOURCES
        batch/sbatch_script.cpp
        catalogue/catalogue.cpp
        catalogue/catalogue_edit.cpp
        catalogue/catalogue_text.cpp
        catalogue/group_placement.cpp
        catalogue/item_copy.cpp
        cell_splitter.cpp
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
        df_cells.cpp
        df_history.cpp
        df_table.cpp
        history/assumption.cpp
        history/attempt_log.cpp
        history/cell_joiner.cpp
        history/column.cpp
        history/column_mapping.cpp
        history/job_id.cpp
        history/job_resources.cpp
        history/job_row.cpp
        history/job_state.cpp
        history/job_times.cpp
        history/json_jobs.cpp
        history/named_cells.cpp
        history/named_time_zone.cpp
        history/pbs_reader.cpp
        history/pseudonyms.cpp
        history/read_history.cpp
        history/reconciliation.cpp
        history/record_file.cpp
        history/row_reader.cpp
        history/sacct_json_reader.cpp
        history/submit_line.cpp
        history/swf_reader.cpp
        history/table_layout.cpp
        history/table_preview.cpp
        history/table_reader.cpp
        history/table_rows.cpp
        history/time_text.cpp
        history/usage_tally.cpp
        line_reader.cpp
        plan/built_in_plan.cpp
        plan/plan_json_reader.cpp
        plan/plan_json_writer.cpp
        quotes/quote.cpp
        quotes/quote_heading.cpp
        quotes/quote_sheet.cpp
        quotes/quoted_speed.cpp
        quotes/take_quotes.cpp
        quotes/written_price.cpp
        schedule_csv.cpp
        site_files.cpp
        slurm_values.cpp
        tables/csv_tables.cpp
        tables/table_cells.cpp
        tables/unique_names.cpp
        whole_file.cpp
        word_list.cpp
        written_number.cpp
        xlsx/cost_sheet.cpp
        xlsx/sheet.cpp
        xlsx/workbook.cpp
        xlsx/xlsx_file.cpp
    PUBLIC corehour::analysis
    PRIVATE LibArchive::LibArchive nlohmann_json::nlohmann_json Qt6::Core simdjson::simdjson ${CSV_LIBRARY}
            ${XLSXWRITER_LIBRARY}
)

file(GLOB catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/catalogue/*.json)
qt_add_resources(corehour_formats catalogue PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${catalogue})
