#pragma once

#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/id_pool.h"
#include "models/formats/cluster/records.h"

namespace corehour::cluster {

/// The QOS of an import. Partitions and associations may name ones that no file defines, which then have no limits.
class QosBook
{
public:
    QosBook(std::vector<Qos> baseline, const Records &records, Findings &findings);

    /// Slurm ignores the case of these names. Empty for an empty name.
    std::string idOf(std::string_view name);
    Names idsOf(const Names &names);

    /// Of the QOS that the files define, if they define any.
    const Names &definedIds() const { return m_defined; }

    /// Where the files define QOS, the baseline's others stay only if the scenario still refers to them.
    std::vector<Qos> finish(const Scenario &scenario, Findings &findings) &&;

private:
    std::size_t indexOf(std::string_view name);
    void read(const Entry &entry, Findings &findings);

    std::vector<Qos> m_qos;
    std::size_t m_baselineCount;
    IdPool m_ids;
    std::unordered_map<std::string, std::size_t> m_indexes;
    Names m_defined;
};

} // namespace corehour::cluster
