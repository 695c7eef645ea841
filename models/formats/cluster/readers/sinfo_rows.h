#pragma once

#include "models/formats/cluster/readers/table_layout.h"
#include "models/formats/cluster/records.h"

#include <set>

namespace corehour::cluster {

bool isSinfoHeader(const TableLayout &layout);

/// Reads each row of sinfo as some nodes, and as a partition when it is the first to name that.
class SinfoRows
{
public:
    Status operator()(const TableLayout &layout, const std::vector<Cell> &cells, Entry place, Records &records);

private:
    std::set<std::string> m_partitions;
};

} // namespace corehour::cluster
