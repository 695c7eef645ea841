#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace corehour {

/// The distinct hosts among those that a record names once for each slot. It holds views of the record.
class RecordedHosts
{
public:
    void add(std::string_view name);

    std::int64_t count();
    /// As a Slurm host list. Empty if a name could not stand in one.
    std::string hostList();

private:
    void dropRepeats();

    std::vector<std::string_view> m_names;
    bool m_isTidy = false;
};

/// A cell that names nodes as Slurm, PBS, LSF or a script does, as a Slurm host list. Empty if it names none, or is cut
/// short. The result is a view of the cell or of `storage`.
std::string_view hostListIn(std::string_view cell, std::string &storage);

} // namespace corehour
