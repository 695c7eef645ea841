#pragma once

#include "models/formats/history/logs/named_cells.h"

namespace corehour {

/// The fields of accounting(5) that are read, as any of its forms spells them. Those that a form lacks are empty.
struct GridEngineRecord {
    std::string_view queue;
    std::string_view host;
    std::string_view group;
    std::string_view owner;
    std::string_view project;
    std::string_view account;
    std::string_view number;
    std::string_view task;
    std::string_view submit;
    std::string_view start;
    std::string_view end;
    std::string_view failed;
    std::string_view exitStatus;
    std::string_view wallclock;
    std::string_view parallelEnvironment;
    std::string_view slots;
    /// Set in the record of one task of a parallel job.
    std::string_view parallelTask;
    /// The options that the job was scheduled by, as "-l h_rt=3600,h_vmem=2G -pe smp 4".
    std::string_view category;
};

struct GridEngineField {
    std::string_view name;
    std::string_view GridEngineRecord::*member;
};

/// By its name in qacct's output or in JSON. Null for one that is not read.
const GridEngineField *gridEngineFieldNamed(std::string_view name);

/// Turns such records into attempts.
class GridEngineReader
{
public:
    explicit GridEngineReader(RecordFile &file);

    Status read(const GridEngineRecord &record, RowPlace place);

private:
    void putRequests(const GridEngineRecord &record);

    AttemptLog &m_log;
    NamedCellReader m_reader;
    NamedCells m_cells;
    bool m_hasNotedMemory = false;
    bool m_hasNotedGpus = false;
};

} // namespace corehour
