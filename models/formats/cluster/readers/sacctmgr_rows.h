#pragma once

#include "models/formats/cluster/readers/table_layout.h"
#include "models/formats/cluster/records.h"

#include <set>

namespace corehour::cluster {

bool isQosHeader(const TableLayout &layout);
Status readQosRow(const TableLayout &layout, const std::vector<Cell> &cells, Entry place, Records &records);

bool isAssociationHeader(const TableLayout &layout);

/// Reads the rows of `sacctmgr show assoc`, where the option `tree` shows an account's parent by indenting it.
class AssociationRows
{
public:
    Status operator()(const TableLayout &layout, const std::vector<Cell> &cells, Entry place, Records &records);

private:
    /// The accounts from root down to the last one read.
    std::vector<Cell> m_ancestors;
    /// Each with its cluster.
    std::set<std::pair<std::string, std::string>> m_accounts;
};

} // namespace corehour::cluster
